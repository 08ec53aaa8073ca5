# A major collection frees the block of a Fiber that has not started along with its holder.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object Fiber
# generator: references.py
class Item; end
def hold(item)
  Fiber.new { item }
end
holders = Array.new(20) { hold(Item.new) }
holders.clear
GC.start
p ObjectSpace.each_object(Item) {} < 10
