# A warm call with a receiver sees a module prepended to the superclass.
# rules: dispatch.call-cache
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

def site(box)
  box.work
end

box = Box.new
site(box)
site(box)

Base.prepend(Late)

site(box)
site(box)
