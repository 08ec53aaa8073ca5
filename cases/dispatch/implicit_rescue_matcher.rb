# A rescue clause uses the class's current ===.
# rules: dispatch.implicit-calls
class Picky < StandardError
end

def attempt
  raise "stop"
rescue Picky
  :picky
rescue RuntimeError
  :plain
end

p attempt, attempt
def Picky.===(_)
  true
end

p attempt
