# Events aimed at the method inner when an ensure clause that an exception entered runs to its end.
# rules: tracepoint.target tracepoint.balanced
# requires: TracePoint
# generator: tracing/_generators/leave.py
def inner
  raise KeyError
ensure
  puts "body"
end
def outer
  begin
    inner
  rescue KeyError
    puts "first exception"
  end
  puts "outer goes on"
end
trace = TracePoint.new(:call, :return, :b_call, :b_return) do |tp|
  puts "#{tp.event} #{tp.method_id}"
end
trace.enable(target: method(:inner))
outer
trace.disable
