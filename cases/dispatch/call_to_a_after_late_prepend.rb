# A warm splat conversion sees a module prepended to an included module.
# rules: dispatch.implicit-calls dispatch.late-mixin
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def to_a
    puts "Late"
    [1, 2]
  end
end

module Mixin
  def to_a
    puts "Mixin"
    [1, 2]
  end
end

class Box
  include Mixin
end

def site(box)
  p [*box].size
end

box = Box.new
site(box)
site(box)

Mixin.prepend(Late)

site(box)
site(box)
