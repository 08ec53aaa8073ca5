# Nodes that point at each other are freed.
# rules: gc.cycles
# requires: ObjectSpace.each_object
class Item
  attr_accessor :before, :after
end
20.times do
  left, right = Item.new, Item.new
  left.after = right
  right.before = left
end
GC.start
p ObjectSpace.each_object(Item) {} < 20
