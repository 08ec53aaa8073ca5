# A major collection keeps a Struct member.
# rules: gc.references
# requires: ObjectSpace.each_object Struct
# generator: references.py
class Item; end
Cell = Struct.new(:slot)
def store(holder, item)
  holder.slot = item
end
holders = Array.new(20) { Cell.new }
holders.each { |holder| store(holder, Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.slot.is_a?(Item) }
