# A warm super sees an included module's method redefined.
# rules: dispatch.super-cache
# generator: cases/dispatch/_generators/call_sites.py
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

module Mixin
  def work
    puts "new"
  end
end

site(box)
site(box)
