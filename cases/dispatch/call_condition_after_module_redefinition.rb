# A warm comparison in a condition sees an included module's method redefined.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
module Mixin
  def <(other)
    puts "Mixin"
    true
  end
end

class Box
  include Mixin
end

def site(box)
  puts "true" if box < 1
end

box = Box.new
site(box)
site(box)

module Mixin
  def <(other)
    puts "new"
    true
  end
end

site(box)
site(box)
