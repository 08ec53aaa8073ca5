# A major collection keeps the receiver of an Enumerator.
# rules: gc.references
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def hold(item)
  [item].each
end
holders = Array.new(20) { hold(Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.first.is_a?(Item) }
