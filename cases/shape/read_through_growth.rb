# Every earlier value survives each step of growth to 100 variables.
# rules: shape.read-back
box = Object.new
names = (0...100).map { |n| "@v#{n}".to_sym }
count = 0
names.each do |name|
  box.instance_variable_set(name, name)
  count += 1 if names.first(count + 1).all? { |known| box.instance_variable_get(known) == known }
end

p count
