# A warm call with a block sees the receiver extended.
# rules: dispatch.call-cache dispatch.receiver-class
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def work(&block)
    puts "Late"
  end
end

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

box.extend(Late)

site(box)
site(box)
