# A warm call with keywords sees the method redefined.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def work(size:, unit: nil)
    puts "Box"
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
    puts "new"
  end
end

site(box)
site(box)
