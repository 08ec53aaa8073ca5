# A warm call with keywords sees the method replaced by a block.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def work(size:, unit: nil)
    puts "Box"
  end
end

def site(box)
  box.work(size: 1)
end

box = Box.new
site(box)
site(box)

class Box
  define_method(:work) do |size:, unit: nil|
    puts "block"
  end
end

site(box)
site(box)
