# A warm splat conversion sees undef_method hide the inherited method.
# rules: dispatch.implicit-calls dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def to_a
    puts "Base"
    [1, 2]
  end
end

class Box < Base
end

def site(box)
  p [*box].size
rescue NameError => e
  p e.class
end

box = Box.new
site(box)
site(box)

class Box
  undef_method :to_a
end

site(box)
site(box)
