# A warm super sees remove_method uncover the inherited method.
# rules: dispatch.super-cache dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def work
    puts "Base"
  end
end

class Box < Base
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

class Box
  remove_method :work
end

site(box)
site(box)
