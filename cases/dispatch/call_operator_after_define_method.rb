# A warm binary operator sees the method replaced by a block.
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
  define_method(:+) do |other|
    puts "block"
  end
end

site(box)
site(box)
