# A major collection frees what used to be a Struct member.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object Struct
# generator: references.py
class Item; end
Cell = Struct.new(:slot)
def store(holder, item)
  holder.slot = item
end
holders = Array.new(20) { Cell.new }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.slot = nil }
GC.start
p ObjectSpace.each_object(Item) {} < 10
