# A major collection keeps an argument of an Enumerator.
# rules: gc.references
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def hold(item)
  [0].to_enum(:each_with_object, item)
end
holders = Array.new(20) { hold(Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.first[1].is_a?(Item) }
