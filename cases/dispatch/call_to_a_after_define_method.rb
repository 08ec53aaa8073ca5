# A warm splat conversion sees the method replaced by a block.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def to_a
    puts "Box"
    [1, 2]
  end
end

def site(box)
  p [*box].size
end

box = Box.new
site(box)
site(box)

class Box
  define_method(:to_a) do
    puts "block"
    [1, 2]
  end
end

site(box)
site(box)
