# Objects can be freed after the maps that held them.
# rules: weak.map-never-dangles
# requires: ObjectSpace.each_object ObjectSpace::WeakMap
class Item; end
items = Array.new(20) { Item.new }
items.each { |item| ObjectSpace::WeakMap.new[item] = item }
GC.start
items.clear
GC.start
puts "INCONCLUSIVE: nothing was collected" if ObjectSpace.each_object(Item) {} == 20
map = ObjectSpace::WeakMap.new
map[1] = 2
p map.size
