# A warm Symbol proc sees undef_method hide the inherited method.
# rules: dispatch.call-cache dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def work
    puts "Base"
  end
end

class Box < Base
end

def site(box)
  [box].each(&:work)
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
