# A warm interpolation sees an alias take the name.
# rules: dispatch.implicit-calls dispatch.alias
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def to_s
    puts "Box"
    "text"
  end

  def other
    puts "other"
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
  alias_method :to_s, :other
end

site(box)
site(box)
