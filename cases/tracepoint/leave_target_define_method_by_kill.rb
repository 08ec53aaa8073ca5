# Events aimed at the method inner when a method made from a block is left by the death of its thread.
# rules: tracepoint.target tracepoint.balanced
# requires: TracePoint Thread
# generator: tracing/_generators/leave.py
Object.define_method(:inner) do
  Thread.current.kill
  puts "never"
end
def outer
  inner
  puts "outer goes on"
end
trace = TracePoint.new(:call, :return, :b_call, :b_return) do |tp|
  puts "#{tp.event} #{tp.method_id}"
end
trace.enable(target: method(:inner))
Thread.new do
  outer
end.join
trace.disable
