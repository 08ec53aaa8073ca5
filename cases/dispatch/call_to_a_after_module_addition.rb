# A warm splat conversion sees an included module gain the method.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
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

module Mixin
  def to_a
    puts "Mixin"
    [1, 2]
  end
end

site(box)
site(box)
