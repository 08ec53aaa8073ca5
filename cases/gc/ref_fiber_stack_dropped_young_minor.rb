# A minor collection frees a young object that was briefly a local of a suspended fiber in an old holder.
# rules: gc.minor-and-major
# requires: ObjectSpace.each_object Fiber gc_start_options
# timing: gc
# generator: references.py
class Item; end
def keeper
  Fiber.new do
    slot = nil
    while true
      given = Fiber.yield(slot)
      slot = given unless given == :get
    end
  end.tap(&:resume)
end
def store(holder, item)
  holder.resume(item)
end
holders = Array.new(20) { keeper }
4.times { GC.start }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.resume(nil) }
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {} < 10
