# Live entries can be found after those around them have died.
# rules: weak.map-keeps-live-entries
# requires: ObjectSpace.each_object ObjectSpace::WeakMap
class Item; end
map = ObjectSpace::WeakMap.new
kept = []
100.times do |n|
  item = Item.new
  map[item] = n
  kept << item if n % 10 == 0
end
GC.start
puts "INCONCLUSIVE: nothing was collected" if ObjectSpace.each_object(Item) {} == 100
p kept.map { |item| map[item] }
