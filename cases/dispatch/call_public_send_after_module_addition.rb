# A warm public_send sees an included module gain the method.
# rules: dispatch.call-cache
# requires: Kernel#public_send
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

def site(box)
  box.public_send(:work)
end

box = Box.new
site(box)
site(box)

module Mixin
  def work
    puts "Mixin"
  end
end

site(box)
site(box)
