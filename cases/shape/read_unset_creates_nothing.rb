# Reading an unset variable gives nil, which differs from holding nil.
# rules: shape.read-back
# requires: defined
class Box
  def read
    [@size, defined?(@size)]
  end

  def clear
    @size = nil
  end
end

box = Box.new
p box.read, box.instance_variables
box.clear
p box.read, box.instance_variables
