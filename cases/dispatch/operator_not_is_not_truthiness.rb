# Redefining ! changes the operator, in a condition too, and leaves unless alone.
# rules: dispatch.operators
class Box
  def !
    :negated
  end
end

box = Box.new
p !box
puts "if" if !box
puts "unless" unless box
