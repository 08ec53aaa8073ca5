# A warm comparison in a condition sees the receiver extended.
# rules: dispatch.call-cache dispatch.receiver-class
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

box.extend(Late)

site(box)
site(box)
