# A warm interpolation sees a module prepended to an included module.
# rules: dispatch.implicit-calls dispatch.late-mixin
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def to_s
    puts "Late"
    "text"
  end
end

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

Mixin.prepend(Late)

site(box)
site(box)
