# The observer stops tracing at the first exit event, as an exception leaves a class body inside a module body.
# rules: tracepoint.switch-in-handler
# requires: TracePoint
# generator: tracing/_generators/toggle.py
OBSERVER = TracePoint.new do |tp|
  next unless tp.path == __FILE__
  name = tp.method_id
  case tp.event
  when :class, :end, :raise then puts tp.event
  when :c_call, :c_return then puts "#{tp.event} #{name}" if name == :each || name == :fetch
  end
  next unless $armed && %i[return b_return end].include?(tp.event)
  $armed = false
  puts "switching"
  OBSERVER.disable
end
OBSERVER.enable
begin
  module Outer
    class Inner
      $armed = true
      raise IndexError
    end
    puts "module goes on"
  end
rescue IndexError
  puts "rescued"
end
OBSERVER.disable
