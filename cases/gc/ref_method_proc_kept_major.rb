# A major collection keeps the receiver behind Method#to_proc.
# rules: gc.references
# requires: ObjectSpace.each_object Kernel#method
# generator: references.py
class Item; end
def hold(item)
  item.method(:itself).to_proc
end
holders = Array.new(20) { hold(Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.call.is_a?(Item) }
