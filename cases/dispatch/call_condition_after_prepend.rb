# A warm comparison in a condition sees a module prepended.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def <(other)
    puts "Late"
    true
  end
end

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

Box.prepend(Late)

site(box)
site(box)
