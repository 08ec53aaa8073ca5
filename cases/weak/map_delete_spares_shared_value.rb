# Another entry with the same value stays.
# rules: weak.map-delete
# requires: ObjectSpace::WeakMap
# editions: 3.3+
map = ObjectSpace::WeakMap.new
value = Object.new
map[1] = map[2] = value
map.delete(1)
GC.start
p map.keys, map[2].equal?(value)
