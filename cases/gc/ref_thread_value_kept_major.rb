# A major collection keeps the value of a finished Thread.
# rules: gc.references
# requires: ObjectSpace.each_object Thread
# generator: references.py
class Item; end
def hold(item)
  Thread.new { item }.join
end
holders = Array.new(20) { hold(Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.value.is_a?(Item) }
