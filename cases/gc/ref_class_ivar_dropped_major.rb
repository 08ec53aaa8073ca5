# A major collection frees what used to be an instance variable of a class.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def store(holder, item)
  holder.instance_variable_set(:@slot, item)
end
holders = Array.new(20) { Class.new }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.send(:remove_instance_variable, :@slot) }
GC.start
p ObjectSpace.each_object(Item) {} < 10
