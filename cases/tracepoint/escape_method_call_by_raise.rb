# A handler raises at the call event of a method.
# rules: tracepoint.handler-leaves-frame tracepoint.handler-leaves
# requires: TracePoint
# generator: tracing/_generators/escape.py
def work
  puts "body"
ensure
  puts "ensure"
end
armed = true
trace = TracePoint.new(:a_call, :a_return, :raise) do |tp|
  next unless tp.method_id == :work
  puts tp.event
  next unless armed && tp.event == :call
  armed = false
  raise IndexError
end
trace.enable
begin
  work
rescue IndexError
  puts "rescued"
end
puts "again"
work
trace.disable
