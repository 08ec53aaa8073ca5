# A major collection frees what used to be a local added to a Binding.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object Kernel#binding
# generator: references.py
class Item; end
def scope
  binding
end
def store(holder, item)
  holder.local_variable_set(:slot, item)
end
holders = Array.new(20) { scope }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.local_variable_set(:slot, nil) }
GC.start
p ObjectSpace.each_object(Item) {} < 10
