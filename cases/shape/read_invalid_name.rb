# Reflection refuses a name that is not an instance variable's.
# rules: shape.read-back
begin
  Object.new.instance_variable_set(:size, 1)
rescue NameError => e
  p e.class
end

begin
  Object.new.instance_variable_get(:@@size)
rescue NameError => e
  p e.class
end
