# Another thread may collect while the block waits.
# rules: objectspace.block-may-do-anything
# requires: Thread ObjectSpace.each_object
class Item; end
$items = Array.new(3) { Item.new }
p ObjectSpace.each_object(Item) { Thread.new { GC.start }.join }
