# Stores made while a collection is still under way are not lost.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
class Item; end
lists = Array.new(20) { [] }
4.times { GC.start }
GC.start(immediate_mark: false, immediate_sweep: false)
lists.each { |list| list << Item.new }
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {}, lists.all? { |list| list[0].is_a?(Item) }
