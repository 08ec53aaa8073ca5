# A warm index sees an included module's method redefined.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
module Mixin
  def [](index)
    puts "Mixin"
  end
end

class Box
  include Mixin
end

def site(box)
  box[0]
end

box = Box.new
site(box)
site(box)

module Mixin
  def [](index)
    puts "new"
  end
end

site(box)
site(box)
