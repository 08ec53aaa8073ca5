# Entry, exit and raise events, with those of blocks, when a class body inside a module body runs to its end.
# rules: tracepoint.balanced
# requires: TracePoint
# generator: tracing/_generators/leave.py
trace = TracePoint.new do |tp|
  next unless tp.path == __FILE__
  name = tp.method_id
  case tp.event
  when :class, :end, :raise then puts tp.event
  when :c_call, :c_return then puts "#{tp.event} #{name}" if name == :each || name == :fetch
  end
end
trace.enable
module Outer
  class Inner
    puts "body"
  end
  puts "module goes on"
end
trace.disable
