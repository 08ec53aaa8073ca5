# The key that getkey returns keeps the entry alive.
# rules: weak.key-map-strong-values
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
map = ObjectSpace::WeakKeyMap.new
keys = Array.new(5) { |n| n.to_s }
keys.each { |key| map[key] = [key.to_i] }
held = Array.new(5) { |n| map.getkey(n.to_s) }
keys.clear
GC.start
p held.map { |key| map[key] }
