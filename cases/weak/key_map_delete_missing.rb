# A missing key gives nil or the block's value.
# rules: weak.key-map-removal
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
map = ObjectSpace::WeakKeyMap.new
p map.delete("a"), map.delete("a") { |key| [key] }
