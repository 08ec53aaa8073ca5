# A warm call with a splat sees remove_method uncover the inherited method.
# rules: dispatch.call-cache dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def work(first, second)
    puts "Base"
  end
end

class Box < Base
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
  remove_method :work
end

site(box)
site(box)
