# A warm attribute assignment sees an included module gain the method.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
module Mixin
end

class Base
  def work=(value)
    puts "Base"
  end
end

class Box < Base
  include Mixin
end

def site(box)
  box.work = 1
end

box = Box.new
site(box)
site(box)

module Mixin
  def work=(value)
    puts "Mixin"
  end
end

site(box)
site(box)
