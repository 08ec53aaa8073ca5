# A warm super sees an included module gain the method.
# rules: dispatch.super-cache
# generator: cases/dispatch/_generators/call_sites.py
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
    puts "Mixin"
  end
end

site(box)
site(box)
