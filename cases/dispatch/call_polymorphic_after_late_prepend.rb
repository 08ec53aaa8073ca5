# A warm site that sees several classes sees a module prepended to an included module.
# rules: dispatch.call-cache dispatch.late-mixin
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def work
    puts "Late"
  end
end

module Mixin
  def work
    puts "Mixin"
  end
end

class Box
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

Mixin.prepend(Late)

site(box)
site(box)
