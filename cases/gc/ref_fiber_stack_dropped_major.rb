# A major collection frees what used to be a local of a suspended fiber.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object Fiber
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
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.resume(nil) }
GC.start
p ObjectSpace.each_object(Item) {} < 10
