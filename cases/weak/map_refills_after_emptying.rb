# A map that collections keep emptying goes on working.
# rules: weak.map-drops-dead-entries
# requires: ObjectSpace::WeakMap
class Item; end
map = ObjectSpace::WeakMap.new
3.times do
  50.times { map[Item.new] = true }
  GC.start
end
map[key = Object.new] = :kept
p map.keys.size < 25, map[key]
