# A warm super sees a prepended module lose the method.
# rules: dispatch.super-cache dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
module Front
  def work
    puts "Front"
  end
end

class Box
  prepend Front

  def work
    puts "Box"
  end
end

class Child < Box
  def work
    super
  end
end

def site(box)
  box.work
end

box = Child.new
site(box)
site(box)

module Front
  remove_method :work
end

site(box)
site(box)
