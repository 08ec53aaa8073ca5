# A warm interpolation sees a module prepended.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def to_s
    puts "Late"
    "text"
  end
end

class Box
  def to_s
    puts "Box"
    "text"
  end
end

def site(box)
  "#{box}"
end

box = Box.new
site(box)
site(box)

Box.prepend(Late)

site(box)
site(box)
