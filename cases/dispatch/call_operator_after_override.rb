# A warm binary operator sees an inherited method overridden.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def +(other)
    puts "Base"
  end
end

class Box < Base
end

def site(box)
  box + 1
end

box = Box.new
site(box)
site(box)

class Box
  def +(other)
    puts "Box"
  end
end

site(box)
site(box)
