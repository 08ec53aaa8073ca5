# A warm super sees a definition take over from method_missing.
# rules: dispatch.super-cache dispatch.method-missing
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def method_missing(*)
    puts "method_missing"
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
  def work
    puts "Box"
  end
end

site(box)
site(box)
