# A major collection keeps a Hash key.
# rules: gc.references
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def store(holder, item)
  holder[item] = true
end
holders = Array.new(20) { {} }
holders.each { |holder| store(holder, Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.keys[0].is_a?(Item) }
