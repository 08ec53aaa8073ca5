# A value that refers to its key keeps the entry.
# rules: weak.key-map-drops-dead-entries
# requires: ObjectSpace.each_object ObjectSpace::WeakKeyMap
# editions: 3.3+
class Item; end
map = ObjectSpace::WeakKeyMap.new
20.times do
  key = Item.new
  map[key] = [key]
end
3.times { GC.start }
p ObjectSpace.each_object(Item) {}
map.clear
GC.start
p ObjectSpace.each_object(Item) {} < 10
