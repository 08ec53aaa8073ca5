# A warm call with keywords sees an included module's method redefined.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
module Mixin
  def work(size:, unit: nil)
    puts "Mixin"
  end
end

class Box
  include Mixin
end

def site(box)
  box.work(size: 1)
end

box = Box.new
site(box)
site(box)

module Mixin
  def work(size:, unit: nil)
    puts "new"
  end
end

site(box)
site(box)
