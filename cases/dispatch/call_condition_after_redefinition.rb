# A warm comparison in a condition sees the method redefined.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def <(other)
    puts "Box"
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
  def <(other)
    puts "new"
    true
  end
end

site(box)
site(box)
