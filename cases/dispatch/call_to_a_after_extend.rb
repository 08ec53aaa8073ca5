# A warm splat conversion sees the receiver extended.
# rules: dispatch.implicit-calls dispatch.receiver-class
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def to_a
    puts "Late"
    [1, 2]
  end
end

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

box.extend(Late)

site(box)
site(box)
