# A warm call with a receiver sees the method replaced by a block.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def work
    puts "Box"
  end
end

def site(box)
  box.work
end

box = Box.new
site(box)
site(box)

class Box
  define_method(:work) do
    puts "block"
  end
end

site(box)
site(box)
