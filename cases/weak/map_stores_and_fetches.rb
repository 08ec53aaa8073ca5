# A stored value comes back, and a missing key gives nil.
# rules: weak.map-lookup
# requires: ObjectSpace::WeakMap
map = ObjectSpace::WeakMap.new
key, value = Object.new, Object.new
map[key] = value
p map[key].equal?(value), map[Object.new]
