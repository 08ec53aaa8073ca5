# Looking up an immediate is no error.
# rules: weak.key-map-collectable-keys
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
map = ObjectSpace::WeakKeyMap.new
p map[1], map.key?(nil), map.getkey(true), map.delete(1)
