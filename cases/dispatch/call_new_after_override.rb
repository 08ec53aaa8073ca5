# A warm call of initialize by new sees an inherited method overridden.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def initialize
    puts "Base"
  end
end

class Box < Base
end

def site(box)
  box.new
end

box = Box
site(box)
site(box)

class Box
  def initialize
    puts "Box"
  end
end

site(box)
site(box)
