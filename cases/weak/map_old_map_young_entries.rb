# A minor collection removes young garbage from an old map.
# rules: weak.map-drops-dead-entries gc.minor-and-major
# requires: ObjectSpace::WeakMap gc_start_options
# timing: gc
class Item; end
map = ObjectSpace::WeakMap.new
4.times { GC.start }
20.times { |n| map[n] = Item.new }
GC.start(full_mark: false)
p map.keys.size < 10
