# A warm call of initialize by new sees a module included in an included module.
# rules: dispatch.implicit-calls dispatch.late-mixin
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def initialize
    puts "Late"
  end
end

module Mixin
end

class Base
  def initialize
    puts "Base"
  end
end

class Box < Base
  include Mixin
end

def site(box)
  box.new
end

box = Box
site(box)
site(box)

Mixin.include(Late)

site(box)
site(box)
