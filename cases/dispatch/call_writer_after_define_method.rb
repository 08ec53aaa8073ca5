# A warm attribute assignment sees the method replaced by a block.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def work=(value)
    puts "Box"
  end
end

def site(box)
  box.work = 1
end

box = Box.new
site(box)
site(box)

class Box
  define_method(:work=) do |value|
    puts "block"
  end
end

site(box)
site(box)
