# The Array from values keeps them alive.
# rules: weak.map-iteration
# requires: ObjectSpace::WeakMap
class Item; end
map = ObjectSpace::WeakMap.new
items = Array.new(20) { |n| map[n] = Item.new }
listed = map.values
items.clear
GC.start
p map.size, listed.size
