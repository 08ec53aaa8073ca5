# A major collection frees the receiver of a NameError along with its holder.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object NameError#receiver
# generator: references.py
class Item; end
def hold(item)
  NameError.new("message", receiver: item)
end
holders = Array.new(20) { hold(Item.new) }
holders.clear
GC.start
p ObjectSpace.each_object(Item) {} < 10
