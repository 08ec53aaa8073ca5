# There are soon as many runs as freed objects.
# rules: finalizer.runs-after-free
# requires: Thread Queue ObjectSpace.define_finalizer ObjectSpace.each_object
class Item; end
runs = Queue.new
finalizer = proc { runs << true }
20.times { ObjectSpace.define_finalizer(Item.new, finalizer) }
GC.start
freed = 20 - ObjectSpace.each_object(Item) {}
puts "INCONCLUSIVE: nothing was collected" if freed == 0
200.times do
  break if runs.size >= freed
  Thread.pass
  GC.start
end
p runs.size >= freed
