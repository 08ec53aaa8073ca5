# A warm interpolation sees an inherited method overridden.
# rules: dispatch.implicit-calls
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def to_s
    puts "Base"
    "text"
  end
end

class Box < Base
end

def site(box)
  "#{box}"
end

box = Box.new
site(box)
site(box)

class Box
  def to_s
    puts "Box"
    "text"
  end
end

site(box)
site(box)
