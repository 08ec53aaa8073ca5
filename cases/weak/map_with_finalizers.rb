# An object in a map is finalized as usual, and leaves the map.
# rules: weak.map-drops-dead-entries finalizer.start-runs-pending
# requires: ObjectSpace.define_finalizer ObjectSpace::WeakMap
class Item; end
map = ObjectSpace::WeakMap.new
runs = 0
finalizer = proc { runs += 1 }
20.times { |n| ObjectSpace.define_finalizer(map[n] = Item.new, finalizer) }
GC.start
p runs > 10, map.keys.size < 10
