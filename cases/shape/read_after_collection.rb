# Values in inline and overflow storage survive collections.
# rules: shape.read-back
box = Object.new
12.times do |n|
  box.instance_variable_set("@v#{n}", [n.to_s])
  GC.start if n % 4 == 3
end

p((0...12).map { |n| box.instance_variable_get("@v#{n}")[0] })
