# A major collection frees what used to be a Queue entry.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object Queue
# generator: references.py
class Item; end
def store(holder, item)
  holder << item
end
holders = Array.new(20) { Queue.new }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.clear }
GC.start
p ObjectSpace.each_object(Item) {} < 10
