# A major collection keeps an instance variable.
# rules: gc.references
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
class Box
  attr_accessor :slot

  def put(item)
    @slot = item
  end
end
def store(holder, item)
  holder.put(item)
end
holders = Array.new(20) { Box.new }
holders.each { |holder| store(holder, Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.slot.is_a?(Item) }
