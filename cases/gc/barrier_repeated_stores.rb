# A holder is remembered again after a minor collection has dealt with it.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
class Item; end
list = []
4.times { GC.start }
6.times do
  list << Item.new
  GC.start(full_mark: false)
end
p ObjectSpace.each_object(Item) {}, list.all?(Item)
