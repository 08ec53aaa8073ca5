# A warm when clause sees a prepended module lose the method.
# rules: dispatch.implicit-calls dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
module Front
  def ===(other)
    puts "Front"
    true
  end
end

class Box
  prepend Front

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

module Front
  remove_method :===
end

site(box)
site(box)
