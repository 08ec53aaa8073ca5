# An equal key finds the entry.
# rules: weak.key-map-lookup
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
map = ObjectSpace::WeakKeyMap.new
map[key = "a" * 2] = :found
p map["a" * 2], map.key?("a" * 2), map["b"], map.key?("b"), key
