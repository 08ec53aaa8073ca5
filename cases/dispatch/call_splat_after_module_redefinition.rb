# A warm call with a splat sees an included module's method redefined.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
module Mixin
  def work(first, second)
    puts "Mixin"
  end
end

class Box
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
    puts "new"
  end
end

site(box)
site(box)
