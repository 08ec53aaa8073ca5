# A warm public_send sees the method replaced by a block.
# rules: dispatch.call-cache
# requires: Kernel#public_send
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def work
    puts "Box"
  end
end

def site(box)
  box.public_send(:work)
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
