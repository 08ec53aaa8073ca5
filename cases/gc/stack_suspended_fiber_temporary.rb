# A suspended fiber keeps a half-built expression.
# rules: gc.other-stacks
# requires: Fiber ObjectSpace.each_object
class Item; end
fiber = Fiber.new { [Item.new, Fiber.yield] }
fiber.resume
GC.start
p ObjectSpace.each_object(Item) {}, fiber.resume[0].class
