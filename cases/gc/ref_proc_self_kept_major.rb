# A major collection keeps the self of a Proc.
# rules: gc.references
# requires: ObjectSpace.each_object
# generator: references.py
class Item
  def closure
    proc { self }
  end
end
def hold(item)
  item.closure
end
holders = Array.new(20) { hold(Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.call.is_a?(Item) }
