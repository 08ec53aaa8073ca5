# A warm index sees remove_method uncover the inherited method.
# rules: dispatch.call-cache dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def [](index)
    puts "Base"
  end
end

class Box < Base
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

class Box
  remove_method :[]
end

site(box)
site(box)
