# A handler throws at the class event of a class body.
# rules: tracepoint.handler-leaves-frame tracepoint.handler-leaves
# requires: TracePoint catch
# generator: tracing/_generators/escape.py
armed = true
trace = TracePoint.new(:class, :end) do |tp|
  puts tp.event
  next unless armed && tp.event == :class
  armed = false
  throw :out
end
trace.enable
catch(:out) do
  class Box
    puts "body"
  ensure
    puts "ensure"
  end
end
puts "again"
class Box
  puts "body"
ensure
  puts "ensure"
end
trace.disable
