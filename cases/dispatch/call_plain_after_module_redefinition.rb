# A warm call with a receiver sees an included module's method redefined.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
module Mixin
  def work
    puts "Mixin"
  end
end

class Box
  include Mixin
end

def site(box)
  box.work
end

box = Box.new
site(box)
site(box)

module Mixin
  def work
    puts "new"
  end
end

site(box)
site(box)
