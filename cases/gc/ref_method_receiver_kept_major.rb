# A major collection keeps the receiver of a Method.
# rules: gc.references
# requires: ObjectSpace.each_object Kernel#method
# generator: references.py
class Item; end
def hold(item)
  item.method(:itself)
end
holders = Array.new(20) { hold(Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.call.is_a?(Item) }
