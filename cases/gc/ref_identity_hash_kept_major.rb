# A major collection keeps a key in an identity Hash.
# rules: gc.references
# requires: ObjectSpace.each_object Hash#compare_by_identity
# generator: references.py
class Item; end
def store(holder, item)
  holder[item] = true
end
holders = Array.new(20) { {}.compare_by_identity }
holders.each { |holder| store(holder, Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.keys[0].is_a?(Item) }
