# Events aimed at the method outer when a block that a native iterator calls runs to its end.
# rules: tracepoint.target tracepoint.balanced
# requires: TracePoint
# generator: tracing/_generators/leave.py
def outer
  [1].each do
    puts "body"
  end
  puts "outer goes on"
end
trace = TracePoint.new(:call, :return, :b_call, :b_return) do |tp|
  puts "#{tp.event} #{tp.method_id}"
end
trace.enable(target: method(:outer))
outer
trace.disable
