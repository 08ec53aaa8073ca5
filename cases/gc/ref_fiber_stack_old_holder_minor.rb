# A young object stored in a local of a suspended fiber survives minor collections when the holder is old.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object Fiber gc_start_options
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
2.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.resume(:get).is_a?(Item) }
