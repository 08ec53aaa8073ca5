# An instance variable of the top self keeps its value alive.
# rules: gc.roots
# requires: ObjectSpace.each_object
class Item; end
@item = Item.new
GC.start
p ObjectSpace.each_object(Item) {}, @item.class
