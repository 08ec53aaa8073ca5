# A dead object leaves every map.
# rules: weak.map-drops-dead-entries
# requires: ObjectSpace::WeakMap
class Item; end
one, other = ObjectSpace::WeakMap.new, ObjectSpace::WeakMap.new
20.times do |n|
  item = Item.new
  one[item] = n
  other[n] = item
end
GC.start
p one.keys.size < 10, other.keys.size < 10
