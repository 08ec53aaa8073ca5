# A warm call with keywords sees an inherited method overridden.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def work(size:, unit: nil)
    puts "Base"
  end
end

class Box < Base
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
