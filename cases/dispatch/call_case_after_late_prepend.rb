# A warm when clause sees a module prepended to an included module.
# rules: dispatch.implicit-calls dispatch.late-mixin
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def ===(other)
    puts "Late"
    true
  end
end

module Mixin
  def ===(other)
    puts "Mixin"
    true
  end
end

class Box
  include Mixin
end

def site(box)
  case 1
  when box then puts "matched"
  end
end

box = Box.new
site(box)
site(box)

Mixin.prepend(Late)

site(box)
site(box)
