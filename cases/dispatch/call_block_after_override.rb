# A warm call with a block sees an inherited method overridden.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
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

class Box
  def work(&block)
    puts "Box"
  end
end

site(box)
site(box)
