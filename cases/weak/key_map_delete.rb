# delete finds the entry by an equal key.
# rules: weak.key-map-removal
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
map = ObjectSpace::WeakKeyMap.new
map[key = "a" * 2] = :value
p map.delete("a" * 2) { :block }, map.key?(key)
