# A handler can kill its thread, whose ensure clauses are then traced.
# rules: tracepoint.handler-leaves
# requires: TracePoint Thread
def cleanup; end
def work = puts("never")
trace = TracePoint.trace(:call) do |tp|
  puts "cleanup" if tp.method_id == :cleanup
  Thread.current.kill if tp.method_id == :work
end
Thread.new do
  work
ensure
  cleanup
end.join
trace.disable
