# A warm call with a block sees an included module gain the method.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
module Mixin
end

class Base
  def work(&block)
    puts "Base"
  end
end

class Box < Base
  include Mixin
end

def site(box)
  box.work { :block }
end

box = Box.new
site(box)
site(box)

module Mixin
  def work(&block)
    puts "Mixin"
  end
end

site(box)
site(box)
