# A warm call with a block sees a prepended module lose the method.
# rules: dispatch.call-cache dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
module Front
  def work(&block)
    puts "Front"
  end
end

class Box
  prepend Front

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

module Front
  remove_method :work
end

site(box)
site(box)
