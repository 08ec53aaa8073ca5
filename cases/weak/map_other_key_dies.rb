# An entry stays when another key with the same value dies.
# rules: weak.map-keeps-live-entries
# requires: ObjectSpace.each_object ObjectSpace::WeakMap
class Item; end
map = ObjectSpace::WeakMap.new
key, value = Object.new, Object.new
map[key] = value
20.times { map[Item.new] = value }
2.times { GC.start }
puts "INCONCLUSIVE: nothing was collected" if ObjectSpace.each_object(Item) {} == 20
p map[key].equal?(value)
