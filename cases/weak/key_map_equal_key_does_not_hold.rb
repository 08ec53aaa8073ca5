# An equal object does not keep the entry.
# rules: weak.key-map-drops-dead-entries
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
map = ObjectSpace::WeakKeyMap.new
twins = Array.new(20) { |n| "key #{n}" }
twins.each { |twin| map[twin.dup] = true }
GC.start
p twins.count { |twin| map.key?(twin) } < 10
