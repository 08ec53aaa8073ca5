# A major collection keeps a thread variable.
# rules: gc.references
# requires: ObjectSpace.each_object Thread
# generator: references.py
class Item; end
def store(holder, item)
  holder.thread_variable_set(:slot, item)
end
holders = Array.new(20) { Thread.new {}.join }
holders.each { |holder| store(holder, Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.thread_variable_get(:slot).is_a?(Item) }
