# A warm interpolation sees an included module gain the method.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
module Mixin
end

class Base
  def to_s
    puts "Base"
    "text"
  end
end

class Box < Base
  include Mixin
end

def site(box)
  "#{box}"
end

box = Box.new
site(box)
site(box)

module Mixin
  def to_s
    puts "Mixin"
    "text"
  end
end

site(box)
site(box)
