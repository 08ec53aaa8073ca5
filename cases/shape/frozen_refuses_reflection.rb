# Reflection cannot set or remove on a frozen object.
# rules: shape.frozen
box = Object.new
box.instance_variable_set(:@a, 1)
box.freeze
begin
  box.instance_variable_set(:@a, 1)
rescue FrozenError => e
  p e.class
end

begin
  box.remove_instance_variable(:@a)
rescue FrozenError => e
  p e.class
end
