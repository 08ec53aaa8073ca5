# A minor collection frees a young object that was briefly a Queue entry in an old holder.
# rules: gc.minor-and-major
# requires: ObjectSpace.each_object Queue gc_start_options
# timing: gc
# generator: references.py
class Item; end
def store(holder, item)
  holder << item
end
holders = Array.new(20) { Queue.new }
4.times { GC.start }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.clear }
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {} < 10
