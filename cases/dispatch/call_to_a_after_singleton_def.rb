# A warm splat conversion sees a singleton method defined.
# rules: dispatch.implicit-calls dispatch.receiver-class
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

class << box
  def to_a
    puts "singleton"
    [1, 2]
  end
end

site(box)
site(box)
