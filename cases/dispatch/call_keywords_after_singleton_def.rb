# A warm call with keywords sees a singleton method defined.
# rules: dispatch.call-cache dispatch.receiver-class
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

class << box
  def work(size:, unit: nil)
    puts "singleton"
  end
end

site(box)
site(box)
