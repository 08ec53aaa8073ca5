# A major collection frees what used to be a value in a large Hash.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def store(holder, item)
  holder[7] = item
end
holders = Array.new(20) { (1..20).to_h { |n| [n, n] } }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder[7] = nil }
GC.start
p ObjectSpace.each_object(Item) {} < 10
