# A warm splat conversion sees a prepended module lose the method.
# rules: dispatch.implicit-calls dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
module Front
  def to_a
    puts "Front"
    [1, 2]
  end
end

class Box
  prepend Front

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

module Front
  remove_method :to_a
end

site(box)
site(box)
