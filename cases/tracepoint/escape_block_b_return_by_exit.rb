# A handler calls exit at the b_return event of a block.
# rules: tracepoint.handler-leaves-frame tracepoint.handler-leaves
# requires: TracePoint exit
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
  exit 3
end
trace.enable
work
trace.disable
