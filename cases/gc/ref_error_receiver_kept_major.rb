# A major collection keeps the receiver of a NameError.
# rules: gc.references
# requires: ObjectSpace.each_object NameError#receiver
# generator: references.py
class Item; end
def hold(item)
  NameError.new("message", receiver: item)
end
holders = Array.new(20) { hold(Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.receiver.is_a?(Item) }
