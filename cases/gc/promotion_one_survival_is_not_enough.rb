# A minor collection frees an object that has survived only once.
# rules: gc.promotion gc.minor-and-major
# requires: ObjectSpace.each_object gc_start_options
# timing: gc
class Item; end
4.times { GC.start }
$kept = Array.new(20) { Item.new }
GC.start(full_mark: false)
$kept.clear
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {} < 10
