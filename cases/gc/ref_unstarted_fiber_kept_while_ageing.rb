# Minor collections keep the block of a Fiber that has not started while the holder grows old.
# rules: gc.references gc.write-barrier
# requires: ObjectSpace.each_object Fiber gc_start_options
# generator: references.py
class Item; end
def hold(item)
  Fiber.new { item }
end
holders = Array.new(20) { hold(Item.new) }
5.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.resume.is_a?(Item) }
