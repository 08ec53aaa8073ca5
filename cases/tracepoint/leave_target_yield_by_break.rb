# Events aimed at the method outer when a block that a Ruby method yields to is left by break.
# rules: tracepoint.target tracepoint.balanced
# requires: TracePoint
# generator: tracing/_generators/leave.py
def inner
  yield
  puts "inner goes on"
end
def outer
  inner do
    break :value
    puts "never"
  end
  puts "outer goes on"
end
trace = TracePoint.new(:call, :return, :b_call, :b_return) do |tp|
  puts "#{tp.event} #{tp.method_id}"
end
trace.enable(target: method(:outer))
outer
trace.disable
