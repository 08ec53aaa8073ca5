# A warm interpolation sees an included module's method redefined.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
module Mixin
  def to_s
    puts "Mixin"
    "text"
  end
end

class Box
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
    puts "new"
    "text"
  end
end

site(box)
site(box)
