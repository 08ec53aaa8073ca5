# A handler raises at the c_call event of a native method.
# rules: tracepoint.handler-leaves-frame tracepoint.handler-leaves
# requires: TracePoint
# generator: tracing/_generators/escape.py
armed = true
trace = TracePoint.new(:a_call, :a_return, :raise) do |tp|
  next unless tp.method_id == :each
  puts tp.event
  next unless armed && tp.event == :c_call
  armed = false
  raise IndexError
end
trace.enable
begin
  [1].each { puts "body" }
rescue IndexError
  puts "rescued"
end
puts "again"
[1].each { puts "body" }
trace.disable
