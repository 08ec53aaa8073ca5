# A map that is garbage keeps no value, even for a live key.
# rules: weak.key-map-drops-dead-entries
# requires: ObjectSpace.each_object ObjectSpace::WeakKeyMap
# editions: 3.3+
class Item; end
key = Object.new
20.times { ObjectSpace::WeakKeyMap.new[key] = Item.new }
GC.start
p ObjectSpace.each_object(Item) {} < 10, key.class
