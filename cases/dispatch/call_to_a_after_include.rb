# A warm splat conversion sees a module included.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def to_a
    puts "Late"
    [1, 2]
  end
end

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

Box.include(Late)

site(box)
site(box)
