# Whether the block form sees another thread.
# rules: tracepoint.enable-block-thread
# requires: TracePoint Thread
def work; end
trace = TracePoint.new(:call) do |tp|
  puts Thread.current == Thread.main ? "main" : "worker" if tp.method_id == :work
end
trace.enable do
  Thread.new { work }.join
  work
end
