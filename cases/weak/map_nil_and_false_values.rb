# An entry whose value is nil or false exists.
# rules: weak.map-lookup
# requires: ObjectSpace::WeakMap
map = ObjectSpace::WeakMap.new
one, other = Object.new, Object.new
map[one] = nil
map[other] = false
p map.key?(one), map.key?(other), map[other], map.length
