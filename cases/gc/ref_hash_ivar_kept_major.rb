# A major collection keeps an instance variable of a Hash.
# rules: gc.references
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def store(holder, item)
  holder.instance_variable_set(:@slot, item)
end
holders = Array.new(20) { {} }
holders.each { |holder| store(holder, Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.instance_variable_get(:@slot).is_a?(Item) }
