# A warm binary operator sees the method redefined.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
class Box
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
  def +(other)
    puts "new"
  end
end

site(box)
site(box)
