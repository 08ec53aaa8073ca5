# Garbage stays while collection is disabled.
# rules: gc.disable
# requires: ObjectSpace.each_object
# timing: gc
class Item; end
GC.disable
20.times { Item.new }
50_000.times { Object.new }
p ObjectSpace.each_object(Item) {}
