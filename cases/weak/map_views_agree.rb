# After a collection keys, values, each, key? and then size agree.
# rules: weak.map-drops-dead-entries
# requires: ObjectSpace::WeakMap
class Item; end
map = ObjectSpace::WeakMap.new
20.times { |n| map[n] = Item.new }
GC.start
GC.disable
yields = 0
map.each { yields += 1 }
counts = [yields, map.keys.size, map.values.size, (0...20).count { |n| map.key?(n) }, map.size]
p counts.uniq.size, yields < 10
