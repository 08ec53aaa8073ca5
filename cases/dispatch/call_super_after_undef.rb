# A warm super sees undef_method hide the inherited method.
# rules: dispatch.super-cache dispatch.remove-undef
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
rescue NameError => e
  p e.class
end

box = Child.new
site(box)
site(box)

class Box
  undef_method :work
end

site(box)
site(box)
