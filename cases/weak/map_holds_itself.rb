# A map can be its own key and value.
# rules: weak.map-any-value
# requires: ObjectSpace::WeakMap
map = ObjectSpace::WeakMap.new
map[map] = map
GC.start
p map[map].equal?(map)
