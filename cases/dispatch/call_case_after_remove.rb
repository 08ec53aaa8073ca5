# A warm when clause sees remove_method uncover the inherited method.
# rules: dispatch.implicit-calls dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def ===(other)
    puts "Base"
    true
  end
end

class Box < Base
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
  remove_method :===
end

site(box)
site(box)
