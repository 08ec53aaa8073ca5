# A warm attribute assignment sees the receiver extended.
# rules: dispatch.call-cache dispatch.receiver-class
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def work=(value)
    puts "Late"
  end
end

class Box
  def work=(value)
    puts "Box"
  end
end

def site(box)
  box.work = 1
end

box = Box.new
site(box)
site(box)

box.extend(Late)

site(box)
site(box)
