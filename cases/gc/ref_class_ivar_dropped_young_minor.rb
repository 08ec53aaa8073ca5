# A minor collection frees a young object that was briefly an instance variable of a class in an old holder.
# rules: gc.minor-and-major
# requires: ObjectSpace.each_object gc_start_options
# timing: gc
# generator: references.py
class Item; end
def store(holder, item)
  holder.instance_variable_set(:@slot, item)
end
holders = Array.new(20) { Class.new }
4.times { GC.start }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.send(:remove_instance_variable, :@slot) }
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {} < 10
