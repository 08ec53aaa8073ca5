# A warm site that sees several classes sees an included module gain the method.
# rules: dispatch.call-cache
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

class Other
  def work
  end
end

def site(box)
  [Other.new, box].each { |item| item.work }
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
