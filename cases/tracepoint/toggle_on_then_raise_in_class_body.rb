# Tracing that starts inside a class body inside a module body reports the running frames as they unwind.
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
begin
  module Outer
    class Inner
      OBSERVER.enable
      raise IndexError
    end
    puts "module goes on"
  end
rescue IndexError
  puts "rescued"
end
OBSERVER.disable
