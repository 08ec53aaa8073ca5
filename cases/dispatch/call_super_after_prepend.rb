# A warm super sees a module prepended.
# rules: dispatch.super-cache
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

class Child < Box
  def work
    super
  end
end

def site(box)
  box.work
end

box = Child.new
site(box)
site(box)

Box.prepend(Late)

site(box)
site(box)
