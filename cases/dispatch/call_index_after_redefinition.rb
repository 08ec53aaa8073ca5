# A warm index sees the method redefined.
# rules: dispatch.call-cache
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

class Box
  def [](index)
    puts "new"
  end
end

site(box)
site(box)
