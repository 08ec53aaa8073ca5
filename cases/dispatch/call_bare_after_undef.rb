# A warm call without a receiver sees undef_method hide the inherited method.
# rules: dispatch.call-cache dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def work
    puts "Base"
  end
end

class Box < Base
end

class Box
  def inside
    work
  end
end

def site(box)
  box.inside
rescue NameError => e
  p e.class
end

box = Box.new
site(box)
site(box)

class Box
  undef_method :work
end

site(box)
site(box)
