# A warm when clause sees an included module's method redefined.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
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

module Mixin
  def ===(other)
    puts "new"
    true
  end
end

site(box)
site(box)
