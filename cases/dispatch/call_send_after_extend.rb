# A warm send sees the receiver extended.
# rules: dispatch.call-cache dispatch.receiver-class
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def work
    puts "Late"
  end
end

class Box
  def work
    puts "Box"
  end
end

def site(box)
  box.send(:work)
end

box = Box.new
site(box)
site(box)

box.extend(Late)

site(box)
site(box)
