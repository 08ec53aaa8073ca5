# A warm call with keywords sees the method made private.
# rules: dispatch.call-cache dispatch.private
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def work(size:, unit: nil)
    puts "Box"
  end
end

def site(box)
  box.work(size: 1)
rescue NameError => e
  p e.class
end

box = Box.new
site(box)
site(box)

class Box
  private :work
end

site(box)
site(box)
