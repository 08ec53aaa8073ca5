# A warm index sees an alias take the name.
# rules: dispatch.call-cache dispatch.alias
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def [](index)
    puts "Box"
  end

  def other(index)
    puts "other"
  end
end

def site(box)
  box[0]
end

box = Box.new
site(box)
site(box)

class Box
  alias_method :[], :other
end

site(box)
site(box)
