# A warm send sees a module prepended to an included module.
# rules: dispatch.call-cache dispatch.late-mixin
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def work
    puts "Late"
  end
end

module Mixin
  def work
    puts "Mixin"
  end
end

class Box
  include Mixin
end

def site(box)
  box.send(:work)
end

box = Box.new
site(box)
site(box)

Mixin.prepend(Late)

site(box)
site(box)
