# A major collection frees what used to be a WeakKeyMap value.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object ObjectSpace::WeakKeyMap
# editions: 3.3+
# generator: references.py
class Item; end
KEY = Object.new
def store(holder, item)
  holder[KEY] = item
end
holders = Array.new(20) { ObjectSpace::WeakKeyMap.new }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.delete(KEY) }
GC.start
p ObjectSpace.each_object(Item) {} < 10
