# A site that has updated an object refuses it once it is frozen.
# rules: shape.frozen
class Box
  attr_reader :size
  def put(value)
    @size = value
  end
end

box = Box.new
3.times { |n| box.put(n) }
box.freeze
begin
  box.put(9)
rescue FrozenError => e
  p e.class
end

p box.size
