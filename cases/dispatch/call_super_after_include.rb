# A warm super sees a module included.
# rules: dispatch.super-cache
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def work
    puts "Late"
  end
end

class Base
  def work
    puts "Base"
  end
end

class Box < Base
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

Box.include(Late)

site(box)
site(box)
