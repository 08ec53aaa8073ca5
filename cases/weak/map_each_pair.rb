# each and each_pair yield key and value and return the map.
# rules: weak.map-iteration
# requires: ObjectSpace::WeakMap
map = ObjectSpace::WeakMap.new
map[1] = :one
p map.each { |key, value| p [key, value] }.equal?(map)
p map.each_pair { |key, value| p [key, value] }.equal?(map)
