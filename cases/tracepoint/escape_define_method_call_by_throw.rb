# A handler throws at the call event of a method made from a block.
# rules: tracepoint.handler-leaves-frame tracepoint.handler-leaves
# requires: TracePoint catch
# generator: tracing/_generators/escape.py
Object.define_method(:work) do
  puts "body"
end
armed = true
trace = TracePoint.new(:a_call, :a_return, :raise) do |tp|
  next unless tp.method_id == :work
  puts tp.event
  next unless armed && tp.event == :call
  armed = false
  throw :out
end
trace.enable
catch(:out) do
  work
end
puts "again"
work
trace.disable
