# A warm public_send sees the method redefined.
# rules: dispatch.call-cache
# requires: Kernel#public_send
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def work
    puts "Box"
  end
end

def site(box)
  box.public_send(:work)
end

box = Box.new
site(box)
site(box)

class Box
  def work
    puts "new"
  end
end

site(box)
site(box)
