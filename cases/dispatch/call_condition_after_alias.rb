# A warm comparison in a condition sees an alias take the name.
# rules: dispatch.call-cache dispatch.alias
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def <(other)
    puts "Box"
    true
  end

  def other(other)
    puts "other"
    true
  end
end

def site(box)
  puts "true" if box < 1
end

box = Box.new
site(box)
site(box)

class Box
  alias_method :<, :other
end

site(box)
site(box)
