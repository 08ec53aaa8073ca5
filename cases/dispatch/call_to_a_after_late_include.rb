# A warm splat conversion sees a module included in an included module.
# rules: dispatch.implicit-calls dispatch.late-mixin
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def to_a
    puts "Late"
    [1, 2]
  end
end

module Mixin
end

class Base
  def to_a
    puts "Base"
    [1, 2]
  end
end

class Box < Base
  include Mixin
end

def site(box)
  p [*box].size
end

box = Box.new
site(box)
site(box)

Mixin.include(Late)

site(box)
site(box)
