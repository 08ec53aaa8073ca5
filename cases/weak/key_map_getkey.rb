# getkey returns the stored key itself, unfrozen.
# rules: weak.key-map-lookup
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
map = ObjectSpace::WeakKeyMap.new
map[key = "a" * 2] = true
p map.getkey("a" * 2).equal?(key), key.frozen?, map.getkey("b")
