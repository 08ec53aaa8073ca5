# A warm call with a splat sees the method redefined.
# rules: dispatch.call-cache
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

class Box
  def work(first, second)
    puts "new"
  end
end

site(box)
site(box)
