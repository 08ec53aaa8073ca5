# A major collection keeps a local added to a Binding.
# rules: gc.references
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
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.local_variable_get(:slot).is_a?(Item) }
