# A missing key gives nil or the block's value.
# rules: weak.map-delete
# requires: ObjectSpace::WeakMap
# editions: 3.3+
map = ObjectSpace::WeakMap.new
p map.delete(:missing), map.delete(:missing) { |key| [key] }
