# A warm splat conversion sees a module prepended to the superclass.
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

Base.prepend(Late)

site(box)
site(box)
