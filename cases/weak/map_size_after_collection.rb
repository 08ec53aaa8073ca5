# Straight after a collection, size may or may not count the dead entries.
# rules: weak.map-size-may-lag
# requires: ObjectSpace::WeakMap
class Item; end
map = ObjectSpace::WeakMap.new
20.times { |n| map[n] = Item.new }
GC.start
size = map.size
live = map.keys.size
puts size == live ? "exact" : size.between?(live, 20) ? "lagging" : "wrong"
