# A warm interpolation sees a prepended module lose the method.
# rules: dispatch.implicit-calls dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
module Front
  def to_s
    puts "Front"
    "text"
  end
end

class Box
  prepend Front

  def to_s
    puts "Box"
    "text"
  end
end

def site(box)
  "#{box}"
end

box = Box.new
site(box)
site(box)

module Front
  remove_method :to_s
end

site(box)
site(box)
