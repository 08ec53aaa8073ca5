# A warm super sees a module prepended to an included module.
# rules: dispatch.super-cache dispatch.late-mixin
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

class Child < Box
  def work
    super
  end
end

def site(box)
  box.work
end

box = Child.new
site(box)
site(box)

Mixin.prepend(Late)

site(box)
site(box)
