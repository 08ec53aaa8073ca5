# A warm call of initialize by new sees a prepended module lose the method.
# rules: dispatch.implicit-calls dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
module Front
  def initialize
    puts "Front"
  end
end

class Box
  prepend Front

  def initialize
    puts "Box"
  end
end

def site(box)
  box.new
end

box = Box
site(box)
site(box)

module Front
  remove_method :initialize
end

site(box)
site(box)
