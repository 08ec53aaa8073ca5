# A warm splat conversion sees an included module's method redefined.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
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

module Mixin
  def to_a
    puts "new"
    [1, 2]
  end
end

site(box)
site(box)
