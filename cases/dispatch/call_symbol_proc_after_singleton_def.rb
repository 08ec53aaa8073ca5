# A warm Symbol proc sees a singleton method defined.
# rules: dispatch.call-cache dispatch.receiver-class
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def work
    puts "Box"
  end
end

def site(box)
  [box].each(&:work)
end

box = Box.new
site(box)
site(box)

class << box
  def work
    puts "singleton"
  end
end

site(box)
site(box)
