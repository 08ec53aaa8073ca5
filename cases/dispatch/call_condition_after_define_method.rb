# A warm comparison in a condition sees the method replaced by a block.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def <(other)
    puts "Box"
    true
  end
end

def site(box)
  puts "true" if box < 1
end

box = Box.new
site(box)
site(box)

class Box
  define_method(:<) do |other|
    puts "block"
    true
  end
end

site(box)
site(box)
