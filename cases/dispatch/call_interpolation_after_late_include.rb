# A warm interpolation sees a module included in an included module.
# rules: dispatch.implicit-calls dispatch.late-mixin
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def to_s
    puts "Late"
    "text"
  end
end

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

Mixin.include(Late)

site(box)
site(box)
