# A major collection keeps a Queue entry.
# rules: gc.references
# requires: ObjectSpace.each_object Queue
# generator: references.py
class Item; end
def store(holder, item)
  holder << item
end
holders = Array.new(20) { Queue.new }
holders.each { |holder| store(holder, Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.pop.is_a?(Item) }
