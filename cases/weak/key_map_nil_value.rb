# An entry whose value is nil exists.
# rules: weak.key-map-lookup
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
map = ObjectSpace::WeakKeyMap.new
map[key = Object.new] = nil
p map.key?(key)
