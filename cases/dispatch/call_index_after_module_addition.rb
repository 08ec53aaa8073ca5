# A warm index sees an included module gain the method.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
module Mixin
end

class Base
  def [](index)
    puts "Base"
  end
end

class Box < Base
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
    puts "Mixin"
  end
end

site(box)
site(box)
