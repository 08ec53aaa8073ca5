# A warm site that sees several classes sees the method replaced by a block.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def work
    puts "Box"
  end
end

class Other
  def work
  end
end

def site(box)
  [Other.new, box].each { |item| item.work }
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
