# Events aimed at the method inner when a rescue clause ends the program with exit.
# rules: tracepoint.target tracepoint.balanced
# requires: TracePoint exit
# generator: tracing/_generators/leave.py
def inner
  raise KeyError
rescue KeyError
  exit 3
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
outer
trace.disable
