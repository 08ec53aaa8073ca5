# The death of a value's copies does not remove its entry.
# rules: weak.map-drops-dead-entries
# requires: ObjectSpace.each_object ObjectSpace::WeakMap
class Item; end
map = ObjectSpace::WeakMap.new
map[1] = item = Item.new
20.times { item.dup }
GC.start
p ObjectSpace.each_object(Item) {} < 10, map[1].equal?(item)
