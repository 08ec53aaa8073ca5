# A young object stored in an instance variable of an exception survives minor collections when the holder is old.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
# generator: references.py
class Item; end
def store(holder, item)
  holder.instance_variable_set(:@slot, item)
end
holders = Array.new(20) { RuntimeError.new }
4.times { GC.start }
holders.each { |holder| store(holder, Item.new) }
2.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.instance_variable_get(:@slot).is_a?(Item) }
