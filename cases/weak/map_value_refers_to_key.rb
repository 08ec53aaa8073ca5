# A value that refers to its key keeps neither alive.
# rules: weak.map-drops-dead-entries
# requires: ObjectSpace.each_object ObjectSpace::WeakMap
class Item; end
map = ObjectSpace::WeakMap.new
20.times do
  key = Item.new
  map[key] = [key]
end
GC.start
p map.keys.size < 10, ObjectSpace.each_object(Item) {} < 10
