# Another thread cannot read the event while the handler runs.
# rules: tracepoint.outside-handler
# requires: TracePoint Thread
def work; end
trace = TracePoint.new(:call) do |tp|
  next unless tp.method_id == :work
  Thread.new do
    tp.method_id
  rescue RuntimeError => e
    puts e.message
  end.join
  p tp.method_id
end
trace.enable { work }
