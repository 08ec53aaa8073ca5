# A global that has held old values keeps a young one.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
class Item; end
$slot = Object.new
4.times { GC.start }
1.times { $slot = Item.new; nil }
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {}, $slot.class
