# A major collection keeps the default of a Hash.
# rules: gc.references
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def store(holder, item)
  holder.default = item
end
holders = Array.new(20) { {} }
holders.each { |holder| store(holder, Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder[:missing].is_a?(Item) }
