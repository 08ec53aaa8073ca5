# A warm when clause sees a singleton method defined.
# rules: dispatch.implicit-calls dispatch.receiver-class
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

class << box
  def ===(other)
    puts "singleton"
    true
  end
end

site(box)
site(box)
