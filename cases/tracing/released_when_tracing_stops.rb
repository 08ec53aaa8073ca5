# Termination lets go of the tracers that it removes.
# rules: tracing.released termination.tracing-stops
# requires: Thread#add_trace_func ObjectSpace.each_object ObjectSpace.define_finalizer
class Item; end
def holding(item)
  proc { item }
end
KEPT = Object.new
ObjectSpace.define_finalizer(KEPT) do
  GC.start
  p ObjectSpace.each_object(Item) {} < 6
end
tracers = Array.new(12) { holding(Item.new) }
Thread.current.add_trace_func(tracers.pop) until tracers.empty?
