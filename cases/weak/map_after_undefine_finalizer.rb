# undefine_finalizer does not stop an entry from being removed.
# rules: weak.map-drops-dead-entries
# requires: ObjectSpace.undefine_finalizer ObjectSpace::WeakMap
class Item; end
map = ObjectSpace::WeakMap.new
20.times { |n| ObjectSpace.undefine_finalizer(map[n] = Item.new) }
GC.start
p map.keys.size < 10
