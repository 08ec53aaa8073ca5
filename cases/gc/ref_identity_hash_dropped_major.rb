# A major collection frees what used to be a key in an identity Hash.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object Hash#compare_by_identity
# generator: references.py
class Item; end
def store(holder, item)
  holder[item] = true
end
holders = Array.new(20) { {}.compare_by_identity }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.clear }
GC.start
p ObjectSpace.each_object(Item) {} < 10
