# A young object moved from one old holder to another survives.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
class Item; end
from, to = [], []
4.times { GC.start }
10.times { from << Item.new }
to << from.pop until from.empty?
2.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}, to.all?(Item)
