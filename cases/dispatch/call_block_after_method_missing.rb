# A warm call with a block sees a definition take over from method_missing.
# rules: dispatch.call-cache dispatch.method-missing
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def method_missing(*)
    puts "method_missing"
  end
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
