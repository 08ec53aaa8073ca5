# A major collection frees what used to be an instance variable of a Hash.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def store(holder, item)
  holder.instance_variable_set(:@slot, item)
end
holders = Array.new(20) { {} }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.instance_variable_set(:@slot, nil) }
GC.start
p ObjectSpace.each_object(Item) {} < 10
