# A value that only the map holds survives.
# rules: weak.key-map-strong-values
# requires: ObjectSpace.each_object ObjectSpace::WeakKeyMap
# editions: 3.3+
class Item; end
map = ObjectSpace::WeakKeyMap.new
key = Object.new
1.times { map[key] = Item.new; nil }
4.times { GC.start }
p ObjectSpace.each_object(Item) {}, map[key].class
