# A warm splat conversion sees an inherited method overridden.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def to_a
    puts "Base"
    [1, 2]
  end
end

class Box < Base
end

def site(box)
  p [*box].size
end

box = Box.new
site(box)
site(box)

class Box
  def to_a
    puts "Box"
    [1, 2]
  end
end

site(box)
site(box)
