# No object is both finalized and yielded.
# rules: objectspace.skips-dead
# requires: ObjectSpace.define_finalizer ObjectSpace.each_object gc_start_options
class Item; end
finalized = []
finalizer = proc { |id| finalized << id }
items = Array.new(20) { Item.new }
items.each { |item| ObjectSpace.define_finalizer(item, finalizer) }
items.clear
GC.start(immediate_sweep: false)
yielded = []
ObjectSpace.each_object(Item) { |item| yielded << item }
GC.start
puts "INCONCLUSIVE: nothing was collected" if finalized.empty?
p yielded.any? { |item| finalized.include?(item.object_id) }
