# The first elements of an Array literal survive a collection in a later one.
# rules: gc.temporaries
# requires: ObjectSpace.each_object
class Item; end
list = [Item.new, Item.new, GC.start]
p ObjectSpace.each_object(Item) {}, list[0].class, list[1].class
