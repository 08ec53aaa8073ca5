# All the entries of a dead value go.
# rules: weak.map-drops-dead-entries
# requires: ObjectSpace::WeakMap
class Item; end
map = ObjectSpace::WeakMap.new
20.times { |n| map[n] = map[n + 100] = Item.new }
GC.start
p map.keys.size < 20, map.keys.size.even?
