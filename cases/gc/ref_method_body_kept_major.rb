# A major collection keeps the closure of a defined method.
# rules: gc.references
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def store(holder, item)
  holder.send(:define_method, :slot) { item }
end
holders = Array.new(20) { Class.new }
holders.each { |holder| store(holder, Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.new.slot.is_a?(Item) }
