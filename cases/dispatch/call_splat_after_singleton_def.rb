# A warm call with a splat sees a singleton method defined.
# rules: dispatch.call-cache dispatch.receiver-class
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def work(first, second)
    puts "Box"
  end
end

def site(box)
  list = [1, 2]
  box.work(*list)
end

box = Box.new
site(box)
site(box)

class << box
  def work(first, second)
    puts "singleton"
  end
end

site(box)
site(box)
