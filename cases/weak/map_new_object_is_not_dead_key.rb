# New objects are not found under the keys that died.
# rules: weak.map-never-dangles
# requires: ObjectSpace.each_object ObjectSpace::WeakMap
class Item; end
map = ObjectSpace::WeakMap.new
20.times { map[Item.new] = :dead }
GC.start
puts "INCONCLUSIVE: nothing was collected" if ObjectSpace.each_object(Item) {} == 20
p Array.new(500) { Item.new }.count { |item| map.key?(item) }
