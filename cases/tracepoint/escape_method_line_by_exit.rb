# A handler calls exit at the line event of a method.
# rules: tracepoint.handler-leaves-frame tracepoint.handler-leaves
# requires: TracePoint exit
# generator: tracing/_generators/escape.py
def work
  puts "body"
ensure
  puts "ensure"
end
armed = true
trace = TracePoint.new(:a_call, :a_return, :raise, :line) do |tp|
  next unless tp.method_id == :work
  puts tp.event
  next unless armed && tp.event == :line
  armed = false
  exit 3
end
trace.enable
work
trace.disable
