# A warm call with a splat sees an inherited method overridden.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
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

class Box
  def work(first, second)
    puts "Box"
  end
end

site(box)
site(box)
