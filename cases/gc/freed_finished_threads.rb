# A finished Thread that is still held lets go of its locals.
# rules: gc.start-frees-garbage
# requires: Thread ObjectSpace.each_object
class Item; end
threads = Array.new(20) { Thread.new { item = Item.new; nil }.join }
GC.start
p ObjectSpace.each_object(Item) {} < 10, threads.size
