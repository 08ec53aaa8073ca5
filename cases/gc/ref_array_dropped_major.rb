# A major collection frees what used to be an Array element.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def store(holder, item)
  holder << item
end
holders = Array.new(20) { [] }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.pop }
GC.start
p ObjectSpace.each_object(Item) {} < 10
