# A major collection keeps the block of a Fiber that has not started.
# rules: gc.references
# requires: ObjectSpace.each_object Fiber
# generator: references.py
class Item; end
def hold(item)
  Fiber.new { item }
end
holders = Array.new(20) { hold(Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.resume.is_a?(Item) }
