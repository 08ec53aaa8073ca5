# A major collection frees what used to be the closure of a defined method.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def store(holder, item)
  holder.send(:define_method, :slot) { item }
end
holders = Array.new(20) { Class.new }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.send(:remove_method, :slot) }
GC.start
p ObjectSpace.each_object(Item) {} < 10
