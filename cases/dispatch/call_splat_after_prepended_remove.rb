# A warm call with a splat sees a prepended module lose the method.
# rules: dispatch.call-cache dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
module Front
  def work(first, second)
    puts "Front"
  end
end

class Box
  prepend Front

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

module Front
  remove_method :work
end

site(box)
site(box)
