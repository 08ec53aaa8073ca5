# What a thread's tracers held is freed once they have been removed.
# rules: tracing.released
# requires: Thread#add_trace_func ObjectSpace.each_object
class Item; end
def holding(item)
  proc { item }
end
tracers = Array.new(12) { holding(Item.new) }
tracers.each { |tracer| Thread.current.add_trace_func(tracer) }
Thread.current.set_trace_func(nil)
tracers.clear
GC.start
p ObjectSpace.each_object(Item) {} < 6
