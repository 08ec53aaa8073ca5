# Storing under an equal key replaces the value.
# rules: weak.key-map-lookup
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
map = ObjectSpace::WeakKeyMap.new
$keys = ["a" * 2, "a" * 2]
map[$keys[0]] = 1
map[$keys[1]] = 2
p map[$keys[0]], map[$keys[1]]
