# Survivors of a major collection are out of a minor one's reach.
# rules: gc.old-stays-old
# requires: ObjectSpace.each_object gc_start_options
# timing: gc
class Item; end
kept = Array.new(20) { Item.new }
4.times { GC.start }
GC.start
kept.clear
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {}
