# A warm attribute assignment sees a module included.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def work=(value)
    puts "Late"
  end
end

class Base
  def work=(value)
    puts "Base"
  end
end

class Box < Base
end

def site(box)
  box.work = 1
end

box = Box.new
site(box)
site(box)

Box.include(Late)

site(box)
site(box)
