# A collection on another thread keeps the main thread's temporaries.
# rules: gc.other-stacks
# requires: Thread ObjectSpace.each_object
class Item; end
list = [Item.new, Thread.new { GC.start }.value]
p ObjectSpace.each_object(Item) {}, list[0].class
