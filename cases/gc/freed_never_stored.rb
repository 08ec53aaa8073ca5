# Objects that were never stored are freed.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object
class Item; end
20.times { Item.new }
GC.start
p ObjectSpace.each_object(Item) {} < 10
