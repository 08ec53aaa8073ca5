# A major collection keeps a value in a large Hash.
# rules: gc.references
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def store(holder, item)
  holder[7] = item
end
holders = Array.new(20) { (1..20).to_h { |n| [n, n] } }
holders.each { |holder| store(holder, Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder[7].is_a?(Item) }
