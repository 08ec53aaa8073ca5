# A warm call with keywords sees a prepended module lose the method.
# rules: dispatch.call-cache dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
module Front
  def work(size:, unit: nil)
    puts "Front"
  end
end

class Box
  prepend Front

  def work(size:, unit: nil)
    puts "Box"
  end
end

def site(box)
  box.work(size: 1)
end

box = Box.new
site(box)
site(box)

module Front
  remove_method :work
end

site(box)
site(box)
