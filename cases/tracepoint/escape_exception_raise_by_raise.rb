# A handler raises at the raise event of a method that raises.
# rules: tracepoint.handler-leaves-frame tracepoint.handler-leaves
# requires: TracePoint
# generator: tracing/_generators/escape.py
def work
  raise KeyError
rescue KeyError
  puts "original exception"
end
armed = true
trace = TracePoint.new(:a_call, :a_return, :raise) do |tp|
  next unless tp.method_id == :work
  puts tp.event
  next unless armed && tp.event == :raise
  armed = false
  raise IndexError
end
trace.enable
begin
  work
rescue IndexError
  puts "rescued"
end
trace.disable
