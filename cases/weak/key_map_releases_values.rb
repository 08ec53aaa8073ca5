# The values of dead keys are freed in the end.
# rules: weak.key-map-drops-dead-entries
# requires: ObjectSpace.each_object ObjectSpace::WeakKeyMap
# editions: 3.3+
class Item; end
map = ObjectSpace::WeakKeyMap.new
20.times { map[Object.new] = Item.new }
3.times { GC.start }
p ObjectSpace.each_object(Item) {} < 10, map.class
