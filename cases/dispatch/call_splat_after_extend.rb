# A warm call with a splat sees the receiver extended.
# rules: dispatch.call-cache dispatch.receiver-class
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def work(first, second)
    puts "Late"
  end
end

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

box.extend(Late)

site(box)
site(box)
