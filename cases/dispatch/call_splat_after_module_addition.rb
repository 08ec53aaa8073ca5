# A warm call with a splat sees an included module gain the method.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
module Mixin
end

class Base
  def work(first, second)
    puts "Base"
  end
end

class Box < Base
  include Mixin
end

def site(box)
  list = [1, 2]
  box.work(*list)
end

box = Box.new
site(box)
site(box)

module Mixin
  def work(first, second)
    puts "Mixin"
  end
end

site(box)
site(box)
