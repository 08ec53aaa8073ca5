# The three membership tests look at keys, not values.
# rules: weak.map-lookup
# requires: ObjectSpace::WeakMap
map = ObjectSpace::WeakMap.new
key, value = Object.new, Object.new
map[key] = value
[:key?, :include?, :member?].each { |test| p [map.send(test, key), map.send(test, value)] }
