# A warm comparison in a condition sees an inherited method overridden.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def <(other)
    puts "Base"
    true
  end
end

class Box < Base
end

def site(box)
  puts "true" if box < 1
end

box = Box.new
site(box)
site(box)

class Box
  def <(other)
    puts "Box"
    true
  end
end

site(box)
site(box)
