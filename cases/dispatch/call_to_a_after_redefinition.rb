# A warm splat conversion sees the method redefined.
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
  def to_a
    puts "new"
    [1, 2]
  end
end

site(box)
site(box)
