# Events aimed at the method outer when a lambda is left by next.
# rules: tracepoint.target tracepoint.balanced
# requires: TracePoint
# generator: tracing/_generators/leave.py
def outer
  job = lambda do
    next :value
    puts "never"
  end
  job.call
  puts "outer goes on"
end
trace = TracePoint.new(:call, :return, :b_call, :b_return) do |tp|
  puts "#{tp.event} #{tp.method_id}"
end
trace.enable(target: method(:outer))
outer
trace.disable
