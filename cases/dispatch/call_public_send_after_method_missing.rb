# A warm public_send sees a definition take over from method_missing.
# rules: dispatch.call-cache dispatch.method-missing
# requires: Kernel#public_send
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def method_missing(*)
    puts "method_missing"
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
    puts "Box"
  end
end

site(box)
site(box)
