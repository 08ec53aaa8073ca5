# A warm super sees an inherited method overridden.
# rules: dispatch.super-cache
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def work
    puts "Base"
  end
end

class Box < Base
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
  def work
    puts "Box"
  end
end

site(box)
site(box)
