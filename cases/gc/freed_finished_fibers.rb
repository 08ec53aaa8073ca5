# A finished Fiber that is still held lets go of its locals.
# rules: gc.start-frees-garbage
# requires: Fiber ObjectSpace.each_object
class Item; end
fibers = Array.new(20) { Fiber.new { item = Item.new; nil } }
fibers.each { |fiber| fiber.resume }
GC.start
p ObjectSpace.each_object(Item) {} < 10, fibers.size
