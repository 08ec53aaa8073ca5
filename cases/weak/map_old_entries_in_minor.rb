# A minor collection, which does not mark old objects, does not take them for dead.
# rules: weak.map-keeps-live-entries
# requires: ObjectSpace::WeakMap gc_start_options
class Item; end
items = Array.new(5) { Item.new }
4.times { GC.start }
map = ObjectSpace::WeakMap.new
items.each { |item| map[item] = item }
GC.start(full_mark: false)
p map.size, items.size
