# The map is usable after break from an iteration.
# rules: weak.map-iteration
# requires: ObjectSpace::WeakMap
map = ObjectSpace::WeakMap.new
3.times { |n| map[n] = n }
p map.each { break :stopped }
map[3] = 3
p map.size
