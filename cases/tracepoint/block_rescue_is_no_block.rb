# rescue and ensure clauses are not blocks.
# rules: tracepoint.block-events
# requires: TracePoint
def work
  raise "stop"
rescue
  puts "rescue"
ensure
  puts "ensure"
end
trace = TracePoint.new(:call, :return, :b_call, :b_return) do |tp|
  p tp.event if tp.method_id == :work
end
trace.enable { work }
