# A warm super sees the method replaced by a block.
# rules: dispatch.super-cache
# generator: cases/dispatch/_generators/call_sites.py
class Box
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
  define_method(:work) do
    puts "block"
  end
end

site(box)
site(box)
