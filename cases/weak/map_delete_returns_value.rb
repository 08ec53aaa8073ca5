# delete removes the entry and returns the value, ignoring a block.
# rules: weak.map-delete
# requires: ObjectSpace::WeakMap
# editions: 3.3+
map = ObjectSpace::WeakMap.new
key = Object.new
map[key] = :value
p map.delete(key) { :block }, map.key?(key), map.size
