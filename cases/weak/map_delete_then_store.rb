# A key stored again is not removed when its deleted value dies.
# rules: weak.map-delete
# requires: ObjectSpace.each_object ObjectSpace::WeakMap
# editions: 3.3+
class Item; end
map = ObjectSpace::WeakMap.new
20.times do |n|
  map[n] = Item.new
  map.delete(n)
  map[n] = :again
end
2.times { GC.start }
puts "INCONCLUSIVE: nothing was collected" if ObjectSpace.each_object(Item) {} == 20
p map.size, map.values.uniq
