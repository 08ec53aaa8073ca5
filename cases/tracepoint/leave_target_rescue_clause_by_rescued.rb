# Events aimed at the method inner when a rescue clause rescues its own exception.
# rules: tracepoint.target tracepoint.balanced
# requires: TracePoint
# generator: tracing/_generators/leave.py
def inner
  raise KeyError
rescue KeyError
  begin
    raise IndexError
  rescue IndexError
    puts "rescued"
  end
end
def outer
  inner
  puts "outer goes on"
end
trace = TracePoint.new(:call, :return, :b_call, :b_return) do |tp|
  puts "#{tp.event} #{tp.method_id}"
end
trace.enable(target: method(:inner))
outer
trace.disable
