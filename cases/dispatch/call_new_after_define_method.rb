# A warm call of initialize by new sees the method replaced by a block.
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
  define_method(:initialize) do
    puts "block"
  end
end

site(box)
site(box)
