# A warm binary operator sees a singleton method defined.
# rules: dispatch.call-cache dispatch.receiver-class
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

class << box
  def +(other)
    puts "singleton"
  end
end

site(box)
site(box)
