# A handler calls exit at the class event of a class body.
# rules: tracepoint.handler-leaves-frame tracepoint.handler-leaves
# requires: TracePoint exit
# generator: tracing/_generators/escape.py
armed = true
trace = TracePoint.new(:class, :end) do |tp|
  puts tp.event
  next unless armed && tp.event == :class
  armed = false
  exit 3
end
trace.enable
class Box
  puts "body"
ensure
  puts "ensure"
end
trace.disable
