# Two maps hold different values for one key.
# rules: weak.map-lookup
# requires: ObjectSpace::WeakMap
one, other = ObjectSpace::WeakMap.new, ObjectSpace::WeakMap.new
key = Object.new
one[key] = 1
other[key] = 2
p one[key], other[key]
