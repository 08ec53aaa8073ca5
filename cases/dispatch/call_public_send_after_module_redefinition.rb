# A warm public_send sees an included module's method redefined.
# rules: dispatch.call-cache
# requires: Kernel#public_send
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
  box.public_send(:work)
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
