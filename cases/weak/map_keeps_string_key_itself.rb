# A String key is neither copied nor frozen, and may change.
# rules: weak.map-lookup
# requires: ObjectSpace::WeakMap
map = ObjectSpace::WeakMap.new
key = "a" * 2
map[key] = :found
key << "b"
p map[key], map.keys[0].equal?(key)
