# A warm interpolation sees a module prepended to the superclass.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def to_s
    puts "Late"
    "text"
  end
end

class Base
  def to_s
    puts "Base"
    "text"
  end
end

class Box < Base
end

def site(box)
  "#{box}"
end

box = Box.new
site(box)
site(box)

Base.prepend(Late)

site(box)
site(box)
