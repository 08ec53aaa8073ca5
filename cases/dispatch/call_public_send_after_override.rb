# A warm public_send sees an inherited method overridden.
# rules: dispatch.call-cache
# requires: Kernel#public_send
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def work
    puts "Base"
  end
end

class Box < Base
end

def site(box)
  box.public_send(:work)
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
