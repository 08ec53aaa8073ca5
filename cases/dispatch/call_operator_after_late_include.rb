# A warm binary operator sees a module included in an included module.
# rules: dispatch.call-cache dispatch.late-mixin
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def +(other)
    puts "Late"
  end
end

module Mixin
end

class Base
  def +(other)
    puts "Base"
  end
end

class Box < Base
  include Mixin
end

def site(box)
  box + 1
end

box = Box.new
site(box)
site(box)

Mixin.include(Late)

site(box)
site(box)
