# Tracing that starts inside a class body inside a module body reports the exits of the running frames.
# rules: tracepoint.running-frames
# requires: TracePoint
# generator: tracing/_generators/toggle.py
OBSERVER = TracePoint.new do |tp|
  next unless tp.path == __FILE__
  name = tp.method_id
  case tp.event
  when :class, :end, :raise then puts tp.event
  when :c_call, :c_return then puts "#{tp.event} #{name}" if name == :each || name == :fetch
  end
end
module Outer
  class Inner
    OBSERVER.enable
    puts "body"
  end
  puts "module goes on"
end
OBSERVER.disable
