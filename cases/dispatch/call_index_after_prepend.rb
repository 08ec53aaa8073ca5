# A warm index sees a module prepended.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def [](index)
    puts "Late"
  end
end

class Box
  def [](index)
    puts "Box"
  end
end

def site(box)
  box[0]
end

box = Box.new
site(box)
site(box)

Box.prepend(Late)

site(box)
site(box)
