# A warm call with a receiver sees a module prepended.
# rules: dispatch.call-cache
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
  box.work
end

box = Box.new
site(box)
site(box)

Box.prepend(Late)

site(box)
site(box)
