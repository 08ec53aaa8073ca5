# getkey returns the key of the latest store.
# rules: weak.key-map-replaces-key
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
map = ObjectSpace::WeakKeyMap.new
$keys = ["a" * 2, "a" * 2]
$keys.each { |key| map[key] = true }
p map.getkey($keys[0]).equal?($keys[1])
