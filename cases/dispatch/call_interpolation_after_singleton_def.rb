# A warm interpolation sees a singleton method defined.
# rules: dispatch.implicit-calls dispatch.receiver-class
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def to_s
    puts "Box"
    "text"
  end
end

def site(box)
  "#{box}"
end

box = Box.new
site(box)
site(box)

class << box
  def to_s
    puts "singleton"
    "text"
  end
end

site(box)
site(box)
