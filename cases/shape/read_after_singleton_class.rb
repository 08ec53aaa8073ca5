# Gaining a singleton class or a module keeps the variables.
# rules: shape.read-back
module Tagged
  def tag
    @tag = [@size]
  end
end

class Box
  attr_accessor :size
end

box = Box.new
box.size = 1
box.extend(Tagged)
p box.tag, box.size
