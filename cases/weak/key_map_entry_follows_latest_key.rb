# The entry outlives the key that it was first stored under.
# rules: weak.key-map-replaces-key
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
map = ObjectSpace::WeakKeyMap.new
latest = Array.new(20) { |n| "key #{n}" }
latest.each { |key| map[key.dup] = :first; map[key] = :latest }
2.times { GC.start }
p latest.map { |key| map[key] }.uniq
