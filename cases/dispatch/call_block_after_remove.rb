# A warm call with a block sees remove_method uncover the inherited method.
# rules: dispatch.call-cache dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def work(&block)
    puts "Base"
  end
end

class Box < Base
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
  remove_method :work
end

site(box)
site(box)
