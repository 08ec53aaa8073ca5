# A new map has nothing.
# rules: weak.map-lookup
# requires: ObjectSpace::WeakMap
map = ObjectSpace::WeakMap.new
p map.size, map.keys, map.values
