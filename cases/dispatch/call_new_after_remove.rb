# A warm call of initialize by new sees remove_method uncover the inherited method.
# rules: dispatch.implicit-calls dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def initialize
    puts "Base"
  end
end

class Box < Base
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
  remove_method :initialize
end

site(box)
site(box)
