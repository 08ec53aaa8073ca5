# A warm call of initialize by new sees the method redefined.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def initialize
    puts "Box"
  end
end

def site(box)
  box.new
end

box = Box
site(box)
site(box)

class Box
  def initialize
    puts "new"
  end
end

site(box)
site(box)
