# Immediates have no variables and take none.
# rules: shape.frozen
[1, :a, nil, 1.5].each do |value|
  begin
    value.instance_eval { @size = 1 }
  rescue FrozenError => e
    p e.class
  end
end
