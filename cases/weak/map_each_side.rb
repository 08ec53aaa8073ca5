# each_key and each_value yield one side and return the map.
# rules: weak.map-iteration
# requires: ObjectSpace::WeakMap
map = ObjectSpace::WeakMap.new
map[1] = :one
p map.each_key { |*arguments| p arguments }.equal?(map)
p map.each_value { |*arguments| p arguments }.equal?(map)
