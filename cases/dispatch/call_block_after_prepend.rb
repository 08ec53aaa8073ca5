# A warm call with a block sees a module prepended.
# rules: dispatch.call-cache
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

Box.prepend(Late)

site(box)
site(box)
