# A warm when clause sees a module prepended to the superclass.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def ===(other)
    puts "Late"
    true
  end
end

class Base
  def ===(other)
    puts "Base"
    true
  end
end

class Box < Base
end

def site(box)
  case 1
  when box then puts "matched"
  end
end

box = Box.new
site(box)
site(box)

Base.prepend(Late)

site(box)
site(box)
