# A minor collection frees a young object that was briefly a local added to a Binding in an old holder.
# rules: gc.minor-and-major
# requires: ObjectSpace.each_object Kernel#binding gc_start_options
# timing: gc
# generator: references.py
class Item; end
def scope
  binding
end
def store(holder, item)
  holder.local_variable_set(:slot, item)
end
holders = Array.new(20) { scope }
4.times { GC.start }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.local_variable_set(:slot, nil) }
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {} < 10
