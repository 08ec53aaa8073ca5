# A warm index sees a module prepended to the superclass.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def [](index)
    puts "Late"
  end
end

class Base
  def [](index)
    puts "Base"
  end
end

class Box < Base
end

def site(box)
  box[0]
end

box = Box.new
site(box)
site(box)

Base.prepend(Late)

site(box)
site(box)
