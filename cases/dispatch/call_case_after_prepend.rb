# A warm when clause sees a module prepended.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def ===(other)
    puts "Late"
    true
  end
end

class Box
  def ===(other)
    puts "Box"
    true
  end
end

def site(box)
  case 1
  when box then puts "matched"
  end
end

box = Box.new
site(box)
site(box)

Box.prepend(Late)

site(box)
site(box)
