# Entries made only of immediates outlast every collection.
# rules: weak.map-any-value
# requires: ObjectSpace::WeakMap
map = ObjectSpace::WeakMap.new
map[1] = :one
map[nil] = true
map[:name] = 2
4.times { GC.start }
p map.size, map[1], map[nil], map[:name]
