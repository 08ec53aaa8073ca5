# A warm call with a block sees the method replaced by a block.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def work(&block)
    puts "Box"
  end
end

def site(box)
  box.work { :block }
end

box = Box.new
site(box)
site(box)

class Box
  define_method(:work) do |&block|
    puts "block"
  end
end

site(box)
site(box)
