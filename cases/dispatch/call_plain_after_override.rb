# A warm call with a receiver sees an inherited method overridden.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def work
    puts "Base"
  end
end

class Box < Base
end

def site(box)
  box.work
end

box = Box.new
site(box)
site(box)

class Box
  def work
    puts "Box"
  end
end

site(box)
site(box)
