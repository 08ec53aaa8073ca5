# A major collection frees a Data member along with its holder.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object Data.define
# editions: 3.2+
# generator: references.py
class Item; end
Cell = Data.define(:slot)
def hold(item)
  Cell.new(item)
end
holders = Array.new(20) { hold(Item.new) }
holders.clear
GC.start
p ObjectSpace.each_object(Item) {} < 10
