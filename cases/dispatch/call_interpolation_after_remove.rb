# A warm interpolation sees remove_method uncover the inherited method.
# rules: dispatch.implicit-calls dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def to_s
    puts "Base"
    "text"
  end
end

class Box < Base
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

class Box
  remove_method :to_s
end

site(box)
site(box)
