# A major collection does not forget an old holder whose referent is still young.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
class Item; end
list = []
4.times { GC.start }
1.times { list << Item.new; nil }
GC.start
2.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}, list[0].class
