# Enumerable's methods see pairs.
# rules: weak.map-iteration
# requires: ObjectSpace::WeakMap
map = ObjectSpace::WeakMap.new
3.times { |n| map[n] = n * n }
p map.is_a?(Enumerable), map.to_a.sort, map.map { |key, value| key + value }.sort
