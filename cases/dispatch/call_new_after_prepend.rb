# A warm call of initialize by new sees a module prepended.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def initialize
    puts "Late"
  end
end

class Box
  def initialize
    puts "Box"
  end
end

def site(box)
  box.new
end

box = Box
site(box)
site(box)

Box.prepend(Late)

site(box)
site(box)
