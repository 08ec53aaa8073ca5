# A warm call of initialize by new sees a module prepended to an included module.
# rules: dispatch.implicit-calls dispatch.late-mixin
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def initialize
    puts "Late"
  end
end

module Mixin
  def initialize
    puts "Mixin"
  end
end

class Box
  include Mixin
end

def site(box)
  box.new
end

box = Box
site(box)
site(box)

Mixin.prepend(Late)

site(box)
site(box)
