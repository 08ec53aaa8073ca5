# A warm call with keywords sees a module prepended to the superclass.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def work(size:, unit: nil)
    puts "Late"
  end
end

class Base
  def work(size:, unit: nil)
    puts "Base"
  end
end

class Box < Base
end

def site(box)
  box.work(size: 1)
end

box = Box.new
site(box)
site(box)

Base.prepend(Late)

site(box)
site(box)
