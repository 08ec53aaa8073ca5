# A major collection frees the self of a Proc along with its holder.
# rules: gc.start-frees-garbage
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
holders.clear
GC.start
p ObjectSpace.each_object(Item) {} < 10
