# A warm call with keywords sees a definition take over from method_missing.
# rules: dispatch.call-cache dispatch.method-missing
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def method_missing(*)
    puts "method_missing"
  end
end

def site(box)
  box.work(size: 1)
end

box = Box.new
site(box)
site(box)

class Box
  def work(size:, unit: nil)
    puts "Box"
  end
end

site(box)
site(box)
