# A warm interpolation sees the method replaced by a block.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def to_s
    puts "Box"
    "text"
  end
end

def site(box)
  "#{box}"
end

box = Box.new
site(box)
site(box)

class Box
  define_method(:to_s) do
    puts "block"
    "text"
  end
end

site(box)
site(box)
