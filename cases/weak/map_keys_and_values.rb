# keys and values list the entries, a shared value once for each.
# rules: weak.map-iteration
# requires: ObjectSpace::WeakMap
map = ObjectSpace::WeakMap.new
keys, value = ["a" * 2, "b" * 2], "v" * 2
keys.each { |key| map[key] = value }
p map.keys.sort == keys, map.values == [value, value]
