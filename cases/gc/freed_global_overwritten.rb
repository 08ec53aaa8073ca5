# A global lets go of its earlier values.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object
class Item; end
20.times { $item = Item.new }
GC.start
p ObjectSpace.each_object(Item) {} < 10
