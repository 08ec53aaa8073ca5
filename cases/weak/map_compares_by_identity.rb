# An equal key is a different key.
# rules: weak.map-lookup
# requires: ObjectSpace::WeakMap
map = ObjectSpace::WeakMap.new
one, other = "a" * 2, "a" * 2
map[one] = :one
p map[other], map.key?(other)
map[other] = :other
p map.size, map[one], map[other]
