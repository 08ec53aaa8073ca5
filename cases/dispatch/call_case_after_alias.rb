# A warm when clause sees an alias take the name.
# rules: dispatch.implicit-calls dispatch.alias
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def ===(other)
    puts "Box"
    true
  end

  def other(other)
    puts "other"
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
  alias_method :===, :other
end

site(box)
site(box)
