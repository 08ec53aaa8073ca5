# A second store replaces the value and adds no entry.
# rules: weak.map-lookup
# requires: ObjectSpace::WeakMap
map = ObjectSpace::WeakMap.new
key, old, new = Object.new, "o" * 2, "n" * 2
map[key] = old
map[key] = new
p map.size, map[key], map.values
