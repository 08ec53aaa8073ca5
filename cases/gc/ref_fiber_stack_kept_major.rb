# A major collection keeps a local of a suspended fiber.
# rules: gc.references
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
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.resume(:get).is_a?(Item) }
