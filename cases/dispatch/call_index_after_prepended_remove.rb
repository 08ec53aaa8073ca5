# A warm index sees a prepended module lose the method.
# rules: dispatch.call-cache dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
module Front
  def [](index)
    puts "Front"
  end
end

class Box
  prepend Front

  def [](index)
    puts "Box"
  end
end

def site(box)
  box[0]
end

box = Box.new
site(box)
site(box)

module Front
  remove_method :[]
end

site(box)
site(box)
