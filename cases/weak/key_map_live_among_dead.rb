# Live keys are found after colliding keys have died.
# rules: weak.key-map-strong-values
# requires: ObjectSpace.each_object ObjectSpace::WeakKeyMap
# editions: 3.3+
class Item
  def hash
    1
  end
end
map = ObjectSpace::WeakKeyMap.new
kept = []
30.times do |n|
  map[item = Item.new] = n.to_s
  kept << item if n % 10 == 9
end
2.times { GC.start }
puts "INCONCLUSIVE: nothing was collected" if ObjectSpace.each_object(Item) {} == 30
p kept.map { |item| map[item] }
