# A major collection keeps a class variable.
# rules: gc.references
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def store(holder, item)
  holder.class_variable_set(:@@slot, item)
end
holders = Array.new(20) { Class.new }
holders.each { |holder| store(holder, Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.class_variable_get(:@@slot).is_a?(Item) }
