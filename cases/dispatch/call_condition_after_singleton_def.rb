# A warm comparison in a condition sees a singleton method defined.
# rules: dispatch.call-cache dispatch.receiver-class
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def <(other)
    puts "Box"
    true
  end
end

def site(box)
  puts "true" if box < 1
end

box = Box.new
site(box)
site(box)

class << box
  def <(other)
    puts "singleton"
    true
  end
end

site(box)
site(box)
