# A global variable keeps its value alive.
# rules: gc.roots
# requires: ObjectSpace.each_object
class Item; end
def fill
  $item = Item.new
end
fill
GC.start
p ObjectSpace.each_object(Item) {}, $item.class
