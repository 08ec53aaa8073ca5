# GC#garbage_collect frees garbage.
# rules: gc.start-always-collects
# requires: ObjectSpace.each_object GC#garbage_collect
class Item; end
include GC
20.times { Item.new }
garbage_collect
p ObjectSpace.each_object(Item) {} < 10
