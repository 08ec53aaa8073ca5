# A warm binary operator sees the method made private.
# rules: dispatch.call-cache dispatch.private
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def +(other)
    puts "Box"
  end
end

def site(box)
  box + 1
rescue NameError => e
  p e.class
end

box = Box.new
site(box)
site(box)

class Box
  private :+
end

site(box)
site(box)
