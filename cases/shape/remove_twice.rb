# A removed variable cannot be removed again.
# rules: shape.remove
box = Object.new
box.instance_variable_set(:@a, nil)
p box.remove_instance_variable(:@a)
begin
  box.remove_instance_variable(:@a)
rescue NameError => e
  p e.class, e.name
end
