# A warm public_send sees a module included.
# rules: dispatch.call-cache
# requires: Kernel#public_send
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
  box.public_send(:work)
end

box = Box.new
site(box)
site(box)

Box.include(Late)

site(box)
site(box)
