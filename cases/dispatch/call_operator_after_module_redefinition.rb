# A warm binary operator sees an included module's method redefined.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
module Mixin
  def +(other)
    puts "Mixin"
  end
end

class Box
  include Mixin
end

def site(box)
  box + 1
end

box = Box.new
site(box)
site(box)

module Mixin
  def +(other)
    puts "new"
  end
end

site(box)
site(box)
