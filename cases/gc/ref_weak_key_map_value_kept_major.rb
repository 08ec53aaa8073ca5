# A major collection keeps a WeakKeyMap value.
# rules: gc.references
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
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder[KEY].is_a?(Item) }
