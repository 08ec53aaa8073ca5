# GC.start frees garbage while collection is disabled, and leaves it disabled.
# rules: gc.start-always-collects
# requires: ObjectSpace.each_object
class Item; end
GC.disable
20.times { Item.new }
GC.start
p ObjectSpace.each_object(Item) {} < 10, GC.enable
