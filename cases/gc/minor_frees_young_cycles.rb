# A minor collection frees young garbage, cycles too.
# rules: gc.minor-and-major
# requires: ObjectSpace.each_object gc_start_options
# timing: gc
class Item; end
4.times { GC.start }
20.times do
  list = [Item.new]
  list << list
end
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {} < 10
