# A warm call with a block sees a module prepended to an included module.
# rules: dispatch.call-cache dispatch.late-mixin
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def work(&block)
    puts "Late"
  end
end

module Mixin
  def work(&block)
    puts "Mixin"
  end
end

class Box
  include Mixin
end

def site(box)
  box.work { :block }
end

box = Box.new
site(box)
site(box)

Mixin.prepend(Late)

site(box)
site(box)
