# A major collection keeps the start of a Range.
# rules: gc.references
# requires: ObjectSpace.each_object
# generator: references.py
class Item
  def <=>(_)
    0
  end
end
def hold(item)
  (item..item)
end
holders = Array.new(20) { hold(Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.begin.is_a?(Item) }
