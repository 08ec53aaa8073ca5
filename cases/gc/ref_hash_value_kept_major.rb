# A major collection keeps a Hash value.
# rules: gc.references
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def store(holder, item)
  holder[:slot] = item
end
holders = Array.new(20) { {} }
holders.each { |holder| store(holder, Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder[:slot].is_a?(Item) }
