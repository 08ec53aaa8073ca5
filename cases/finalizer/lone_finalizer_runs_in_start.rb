# GC.start runs a finalizer that is the only one in the queue.
# rules: finalizer.start-runs-pending
# requires: ObjectSpace.define_finalizer ObjectSpace.each_object Thread
class Item; end
NOTE = proc { $ran = true }
Thread.new { ObjectSpace.define_finalizer(Item.new, NOTE); nil }.join
2.times { GC.start }
puts "INCONCLUSIVE: the object was not freed" if ObjectSpace.each_object(Item) {} > 0
p $ran
