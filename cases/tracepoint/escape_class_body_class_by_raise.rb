# A handler raises at the class event of a class body.
# rules: tracepoint.handler-leaves-frame tracepoint.handler-leaves
# requires: TracePoint
# generator: tracing/_generators/escape.py
armed = true
trace = TracePoint.new(:class, :end) do |tp|
  puts tp.event
  next unless armed && tp.event == :class
  armed = false
  raise IndexError
end
trace.enable
begin
  class Box
    puts "body"
  ensure
    puts "ensure"
  end
rescue IndexError
  puts "rescued"
end
puts "again"
class Box
  puts "body"
ensure
  puts "ensure"
end
trace.disable
