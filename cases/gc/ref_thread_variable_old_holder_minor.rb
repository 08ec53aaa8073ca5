# A young object stored in a thread variable survives minor collections when the holder is old.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object Thread gc_start_options
# generator: references.py
class Item; end
def store(holder, item)
  holder.thread_variable_set(:slot, item)
end
holders = Array.new(20) { Thread.new {}.join }
4.times { GC.start }
holders.each { |holder| store(holder, Item.new) }
2.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.thread_variable_get(:slot).is_a?(Item) }
