# A major collection keeps a constant.
# rules: gc.references
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def store(holder, item)
  holder.const_set(:SLOT, item)
end
holders = Array.new(20) { Module.new }
holders.each { |holder| store(holder, Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.const_get(:SLOT).is_a?(Item) }
