# A warm call with keywords sees the receiver extended.
# rules: dispatch.call-cache dispatch.receiver-class
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def work(size:, unit: nil)
    puts "Late"
  end
end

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

box.extend(Late)

site(box)
site(box)
