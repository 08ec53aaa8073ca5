# Everything behind the remembered reference survives too.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
class Item; end
list = []
4.times { GC.start }
1.times { list << { deep: [[Item.new]] }; nil }
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {}, list[0][:deep][0][0].class
