# Events aimed at the method outer when a block that a native iterator calls is left by the death of its thread.
# rules: tracepoint.target tracepoint.balanced
# requires: TracePoint Thread
# generator: tracing/_generators/leave.py
def outer
  [1].each do
    Thread.current.kill
    puts "never"
  end
  puts "outer goes on"
end
trace = TracePoint.new(:call, :return, :b_call, :b_return) do |tp|
  puts "#{tp.event} #{tp.method_id}"
end
trace.enable(target: method(:outer))
Thread.new do
  outer
end.join
trace.disable
