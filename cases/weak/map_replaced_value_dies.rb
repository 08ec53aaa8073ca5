# An entry stays when the value that it used to have dies.
# rules: weak.map-keeps-live-entries
# requires: ObjectSpace.each_object ObjectSpace::WeakMap
class Item; end
map = ObjectSpace::WeakMap.new
keys = Array.new(20) { Object.new }
value = Object.new
keys.each { |key| map[key] = Item.new }
keys.each { |key| map[key] = value }
2.times { GC.start }
puts "INCONCLUSIVE: nothing was collected" if ObjectSpace.each_object(Item) {} == 20
p keys.count { |key| map[key].equal?(value) }
