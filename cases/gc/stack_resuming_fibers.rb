# A collection in a fiber keeps the frames of the fibers that resumed it.
# rules: gc.other-stacks
# requires: Fiber ObjectSpace.each_object
class Item; end
outer = Item.new
Fiber.new do
  middle = Item.new
  Fiber.new { GC.start }.resume
  p ObjectSpace.each_object(Item) {}, middle.class
end.resume
p outer.class
