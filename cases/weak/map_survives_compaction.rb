# Keys are found after compaction.
# rules: weak.map-keeps-live-entries gc.moving-is-invisible
# requires: ObjectSpace::WeakMap
map = ObjectSpace::WeakMap.new
keys = Array.new(10) { |n| n.to_s }
keys.each_with_index { |key, n| map[key] = n }
GC.start
GC.compact if GC.respond_to?(:compact)
p keys.map { |key| map[key] }
