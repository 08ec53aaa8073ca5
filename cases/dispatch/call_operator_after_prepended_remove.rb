# A warm binary operator sees a prepended module lose the method.
# rules: dispatch.call-cache dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
module Front
  def +(other)
    puts "Front"
  end
end

class Box
  prepend Front

  def +(other)
    puts "Box"
  end
end

def site(box)
  box + 1
end

box = Box.new
site(box)
site(box)

module Front
  remove_method :+
end

site(box)
site(box)
