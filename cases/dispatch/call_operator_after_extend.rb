# A warm binary operator sees the receiver extended.
# rules: dispatch.call-cache dispatch.receiver-class
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def +(other)
    puts "Late"
  end
end

class Box
  def +(other)
    puts "Box"
  end
end

def site(box)
  box + 1
end

box = Box.new
site(box)
site(box)

box.extend(Late)

site(box)
site(box)
