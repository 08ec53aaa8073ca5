# A warm comparison in a condition sees a module included.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def <(other)
    puts "Late"
    true
  end
end

class Base
  def <(other)
    puts "Base"
    true
  end
end

class Box < Base
end

def site(box)
  puts "true" if box < 1
end

box = Box.new
site(box)
site(box)

Box.include(Late)

site(box)
site(box)
