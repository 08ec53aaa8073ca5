# A warm when clause sees an inherited method overridden.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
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

class Box
  def ===(other)
    puts "Box"
    true
  end
end

site(box)
site(box)
