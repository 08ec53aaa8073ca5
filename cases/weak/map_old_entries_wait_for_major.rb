# Old garbage stays in the map until a major collection.
# rules: weak.map-drops-dead-entries gc.minor-and-major
# requires: ObjectSpace::WeakMap gc_start_options
# timing: gc
class Item; end
map = ObjectSpace::WeakMap.new
items = Array.new(20) { |n| map[n] = Item.new }
4.times { GC.start }
items.clear
GC.start(full_mark: false)
p map.keys.size
GC.start
p map.keys.size < 10
