# Comparable uses the current <=>.
# rules: dispatch.implicit-calls
class Box
  include Comparable
  def <=>(_)
    -1
  end
end

def less
  Box.new < Box.new
end

p less, less
class Box
  def <=>(_)
    1
  end
end

p less
