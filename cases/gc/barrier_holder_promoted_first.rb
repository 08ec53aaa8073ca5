# A holder that turns old before its referent is remembered at that moment.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
class Item; end
lists = []
4.times do
  lists << []
  GC.start(full_mark: false)
end
lists.each { |list| list << Item.new }
4.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}, lists.all? { |list| list[0].is_a?(Item) }
