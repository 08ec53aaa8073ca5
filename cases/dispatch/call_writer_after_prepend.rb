# A warm attribute assignment sees a module prepended.
# rules: dispatch.call-cache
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

Box.prepend(Late)

site(box)
site(box)
