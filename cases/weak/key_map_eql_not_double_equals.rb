# Keys that are == and not eql? are different.
# rules: weak.key-map-lookup
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
map = ObjectSpace::WeakKeyMap.new
map[key = [1]] = :found
p key == [1.0], map[[1.0]]
