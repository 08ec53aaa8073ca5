# A warm index sees a singleton method defined.
# rules: dispatch.call-cache dispatch.receiver-class
# generator: cases/dispatch/_generators/call_sites.py
class Box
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

class << box
  def [](index)
    puts "singleton"
  end
end

site(box)
site(box)
