# A warm call with a block sees the method redefined.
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
  def work(&block)
    puts "new"
  end
end

site(box)
site(box)
