# A warm call with a splat sees a module included.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def work(first, second)
    puts "Late"
  end
end

class Base
  def work(first, second)
    puts "Base"
  end
end

class Box < Base
end

def site(box)
  list = [1, 2]
  box.work(*list)
end

box = Box.new
site(box)
site(box)

Box.include(Late)

site(box)
site(box)
