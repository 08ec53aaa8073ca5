# A top-level constant keeps its value alive.
# rules: gc.roots
# requires: ObjectSpace.each_object
class Item; end
ITEM = Item.new
GC.start
p ObjectSpace.each_object(Item) {}, ITEM.class
