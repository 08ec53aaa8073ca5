# A warm binary operator sees remove_method uncover the inherited method.
# rules: dispatch.call-cache dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def +(other)
    puts "Base"
  end
end

class Box < Base
  def +(other)
    puts "Box"
  end
end

def site(box)
  box + 1
end

box = Box.new
site(box)
site(box)

class Box
  remove_method :+
end

site(box)
site(box)
