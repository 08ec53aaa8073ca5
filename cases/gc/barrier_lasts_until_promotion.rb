# A holder stays remembered for as long as its referent is young.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
class Item; end
list = []
4.times { GC.start }
1.times { list << Item.new; nil }
counts = Array.new(5) do
  GC.start(full_mark: false)
  ObjectSpace.each_object(Item) {}
end
p counts, list[0].class
