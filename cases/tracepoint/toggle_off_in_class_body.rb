# Tracing that stops inside a class body inside a module body reports no exits.
# rules: tracepoint.disable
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
OBSERVER.enable
module Outer
  class Inner
    OBSERVER.disable
    puts "body"
  end
  puts "module goes on"
end
OBSERVER.disable
