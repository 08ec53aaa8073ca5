# A warm splat conversion sees an alias take the name.
# rules: dispatch.implicit-calls dispatch.alias
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def to_a
    puts "Box"
    [1, 2]
  end

  def other
    puts "other"
    [1, 2]
  end
end

def site(box)
  p [*box].size
end

box = Box.new
site(box)
site(box)

class Box
  alias_method :to_a, :other
end

site(box)
site(box)
