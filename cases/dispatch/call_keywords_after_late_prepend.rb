# A warm call with keywords sees a module prepended to an included module.
# rules: dispatch.call-cache dispatch.late-mixin
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def work(size:, unit: nil)
    puts "Late"
  end
end

module Mixin
  def work(size:, unit: nil)
    puts "Mixin"
  end
end

class Box
  include Mixin
end

def site(box)
  box.work(size: 1)
end

box = Box.new
site(box)
site(box)

Mixin.prepend(Late)

site(box)
site(box)
