# A major collection frees what used to be an element of a long Array.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def store(holder, item)
  holder[150] = item
end
holders = Array.new(20) { Array.new(200) }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder[150] = nil }
GC.start
p ObjectSpace.each_object(Item) {} < 10
