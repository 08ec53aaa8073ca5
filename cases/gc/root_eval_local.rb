# A local that eval created is a root.
# rules: gc.roots
# requires: eval
class Item; end
eval("item = Item.new; GC.start; p ObjectSpace.each_object(Item) {}, item.class")
