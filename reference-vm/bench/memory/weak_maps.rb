# Weak maps that hold many old entries while young ones come and go.
map = ObjectSpace::WeakMap.new
key_map = ObjectSpace::WeakKeyMap.new
kept = Array.new(300_000) { Object.new }
kept.each { |key| map[key] = key_map[key] = key.class }
2_000_000.times do |index|
  key = Object.new
  map[key] = index
  key_map[key] = index if index % 4 == 0
end
found = 0
kept.each { |key| found += 1 if map[key] && key_map[key] }
p found
