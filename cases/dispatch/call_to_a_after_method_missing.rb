# A warm splat conversion sees a definition take over from method_missing.
# rules: dispatch.implicit-calls dispatch.method-missing
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def method_missing(*)
    puts "method_missing"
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
  def to_a
    puts "Box"
    [1, 2]
  end
end

site(box)
site(box)
