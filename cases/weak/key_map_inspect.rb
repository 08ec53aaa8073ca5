# inspect ends with the size.
# rules: weak.key-map-inspect
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
map = ObjectSpace::WeakKeyMap.new
$keys = [Object.new, Object.new]
$keys.each { |key| map[key] = :secret }
p map.inspect.start_with?("#<ObjectSpace::WeakKeyMap:0x"), map.inspect.end_with?(" size=2>")
