# A warm call with a block sees a module prepended to the superclass.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def work(&block)
    puts "Late"
  end
end

class Base
  def work(&block)
    puts "Base"
  end
end

class Box < Base
end

def site(box)
  box.work { :block }
end

box = Box.new
site(box)
site(box)

Base.prepend(Late)

site(box)
site(box)
