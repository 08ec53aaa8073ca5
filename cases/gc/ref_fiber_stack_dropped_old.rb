# An object that grew old as a local of a suspended fiber is freed by a major collection only.
# rules: gc.minor-and-major gc.promotion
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
holders.each { |holder| store(holder, Item.new) }
4.times { GC.start }
holders.each { |holder| holder.resume(nil) }
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {}
GC.start
p ObjectSpace.each_object(Item) {} < 10
