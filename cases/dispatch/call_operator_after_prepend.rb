# A warm binary operator sees a module prepended.
# rules: dispatch.call-cache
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

Box.prepend(Late)

site(box)
site(box)
