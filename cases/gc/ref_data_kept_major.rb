# A major collection keeps a Data member.
# rules: gc.references
# requires: ObjectSpace.each_object Data.define
# editions: 3.2+
# generator: references.py
class Item; end
Cell = Data.define(:slot)
def hold(item)
  Cell.new(item)
end
holders = Array.new(20) { hold(Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.slot.is_a?(Item) }
