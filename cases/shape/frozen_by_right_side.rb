# An object frozen by the right side of the assignment refuses it.
# rules: shape.frozen
class Box
  def put(stop)
    @size = stop ? freeze : 1
  end
end

2.times { p Box.new.put(false) }
begin
  Box.new.put(true)
rescue FrozenError => e
  p e.class
end
