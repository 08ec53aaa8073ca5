# A warm when clause sees the method redefined.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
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

class Box
  def ===(other)
    puts "new"
    true
  end
end

site(box)
site(box)
