# A major collection keeps an element of a long Array.
# rules: gc.references
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def store(holder, item)
  holder[150] = item
end
holders = Array.new(20) { Array.new(200) }
holders.each { |holder| store(holder, Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder[150].is_a?(Item) }
