# A major collection frees what used to be a constant.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def store(holder, item)
  holder.const_set(:SLOT, item)
end
holders = Array.new(20) { Module.new }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.send(:remove_const, :SLOT) }
GC.start
p ObjectSpace.each_object(Item) {} < 10
