# A warm call of initialize by new sees an included module's method redefined.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
module Mixin
  def initialize
    puts "Mixin"
  end
end

class Box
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
    puts "new"
  end
end

site(box)
site(box)
