# A dead value does not come back as whatever took its place.
# rules: weak.map-never-dangles
# requires: ObjectSpace.each_object ObjectSpace::WeakMap
class Item; end
map = ObjectSpace::WeakMap.new
20.times { |n| map[n] = Item.new }
GC.start
puts "INCONCLUSIVE: nothing was collected" if ObjectSpace.each_object(Item) {} == 20
$newcomers = Array.new(500) { Object.new }
p Array.new(20) { |n| map[n] }.compact.all?(Item)
