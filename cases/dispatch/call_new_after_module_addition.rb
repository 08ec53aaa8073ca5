# A warm call of initialize by new sees an included module gain the method.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
module Mixin
end

class Base
  def initialize
    puts "Base"
  end
end

class Box < Base
  include Mixin
end

def site(box)
  box.new
end

box = Box
site(box)
site(box)

module Mixin
  def initialize
    puts "Mixin"
  end
end

site(box)
site(box)
