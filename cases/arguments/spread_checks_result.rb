# A to_ary that returns no Array raises.
# rules: arguments.procs-adapt
class Liar
  def to_ary = 1
end
def run = yield(Liar.new)
begin
  run { |a, b| puts "never" }
rescue TypeError => e
  p e.class
end
