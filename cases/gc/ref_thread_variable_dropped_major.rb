# A major collection frees what used to be a thread variable.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object Thread
# generator: references.py
class Item; end
def store(holder, item)
  holder.thread_variable_set(:slot, item)
end
holders = Array.new(20) { Thread.new {}.join }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.thread_variable_set(:slot, nil) }
GC.start
p ObjectSpace.each_object(Item) {} < 10
