# A warm send sees remove_method uncover the inherited method.
# rules: dispatch.call-cache dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def work
    puts "Base"
  end
end

class Box < Base
  def work
    puts "Box"
  end
end

def site(box)
  box.send(:work)
end

box = Box.new
site(box)
site(box)

class Box
  remove_method :work
end

site(box)
site(box)
