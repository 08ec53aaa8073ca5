# A handler throws at the b_return event of a block.
# rules: tracepoint.handler-leaves-frame tracepoint.handler-leaves
# requires: TracePoint catch
# generator: tracing/_generators/escape.py
def work
  [1].each { puts "body" }
end
armed = true
trace = TracePoint.new(:a_call, :a_return, :raise) do |tp|
  next unless tp.method_id == :work
  puts tp.event
  next unless armed && tp.event == :b_return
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
