# A live entry outlasts minor and major collections.
# rules: weak.map-keeps-live-entries
# requires: ObjectSpace::WeakMap gc_start_options
map = ObjectSpace::WeakMap.new
key, value = Object.new, Object.new
map[key] = value
4.times { |n| GC.start(full_mark: n % 2 == 1) }
p map[key].equal?(value)
