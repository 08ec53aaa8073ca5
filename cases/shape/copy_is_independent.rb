# A wide copy shares values and not storage.
# rules: shape.copy
box = Object.new
12.times { |n| box.instance_variable_set("@v#{n}", [n]) }
copy = box.dup
copy.instance_variable_set(:@v11, :changed)
p box.instance_variable_get(:@v11), copy.instance_variable_get(:@v10).equal?(box.instance_variable_get(:@v10))
