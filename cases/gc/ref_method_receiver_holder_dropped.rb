# A major collection frees the receiver of a Method along with its holder.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object Kernel#method
# generator: references.py
class Item; end
def hold(item)
  item.method(:itself)
end
holders = Array.new(20) { hold(Item.new) }
holders.clear
GC.start
p ObjectSpace.each_object(Item) {} < 10
