# A warm index sees a definition take over from method_missing.
# rules: dispatch.call-cache dispatch.method-missing
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def method_missing(*)
    puts "method_missing"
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
    puts "Box"
  end
end

site(box)
site(box)
