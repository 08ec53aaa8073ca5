# A warm splat conversion sees remove_method uncover the inherited method.
# rules: dispatch.implicit-calls dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def to_a
    puts "Base"
    [1, 2]
  end
end

class Box < Base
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
  remove_method :to_a
end

site(box)
site(box)
