# Immediates are shown by value.
# rules: weak.map-inspect
# requires: ObjectSpace::WeakMap
map = ObjectSpace::WeakMap.new
map[1] = :one
text = map.inspect
p text.start_with?("#<ObjectSpace::WeakMap:0x"), text.end_with?(": 1 => :one>")
