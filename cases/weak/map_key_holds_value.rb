# A value that its live key refers to stays, and goes with the key.
# rules: weak.map-drops-dead-entries
# requires: ObjectSpace::WeakMap
class Item; end
map = ObjectSpace::WeakMap.new
keys = Array.new(20) { [Item.new] }
keys.each { |key| map[key] = key[0] }
GC.start
p map.size
keys.clear
GC.start
p map.keys.size < 10
