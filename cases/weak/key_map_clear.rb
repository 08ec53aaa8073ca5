# clear empties the map, which can be filled again.
# rules: weak.key-map-removal
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
map = ObjectSpace::WeakKeyMap.new
map[key = Object.new] = 1
p map.clear.equal?(map), map[key]
map[key] = 2
GC.start
p map[key]
