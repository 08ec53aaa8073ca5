# A major collection frees the start of a Range along with its holder.
# rules: gc.start-frees-garbage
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
holders.clear
GC.start
p ObjectSpace.each_object(Item) {} < 10
