# Frozen objects can be keys and values.
# rules: weak.map-any-value
# requires: ObjectSpace::WeakMap
map = ObjectSpace::WeakMap.new
key, value = Object.new.freeze, ("a" * 2).freeze
map[key] = value
p map[key].equal?(value)
