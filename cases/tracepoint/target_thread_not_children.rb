# The threads that it starts are not covered, but its fibers are.
# rules: tracepoint.target-thread
# requires: TracePoint Thread Fiber
def work(who) = who
trace = TracePoint.new(:return) do |tp|
  p [tp.event, tp.return_value] if tp.method_id == :work
end
trace.enable(target_thread: Thread.current)
Thread.new { work(:child) }.join
Fiber.new { work(:fiber) }.resume
trace.disable
