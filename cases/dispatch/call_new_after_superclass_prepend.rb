# A warm call of initialize by new sees a module prepended to the superclass.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def initialize
    puts "Late"
  end
end

class Base
  def initialize
    puts "Base"
  end
end

class Box < Base
end

def site(box)
  box.new
end

box = Box
site(box)
site(box)

Base.prepend(Late)

site(box)
site(box)
