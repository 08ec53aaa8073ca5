# A warm call with a receiver sees a module included in an included module.
# rules: dispatch.call-cache dispatch.late-mixin
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def work
    puts "Late"
  end
end

module Mixin
end

class Base
  def work
    puts "Base"
  end
end

class Box < Base
  include Mixin
end

def site(box)
  box.work
end

box = Box.new
site(box)
site(box)

Mixin.include(Late)

site(box)
site(box)
