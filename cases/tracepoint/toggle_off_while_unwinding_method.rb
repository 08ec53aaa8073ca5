# The observer stops tracing at the first exit event, as an exception leaves a method.
# rules: tracepoint.switch-in-handler
# requires: TracePoint
# generator: tracing/_generators/toggle.py
def inner
  $armed = true
  raise IndexError
end
def outer
  inner
  puts "outer goes on"
end
OBSERVER = TracePoint.new do |tp|
  next unless tp.path == __FILE__
  name = tp.method_id
  case tp.event
  when :class, :end, :raise then puts tp.event
  when :c_call, :c_return then puts "#{tp.event} #{name}" if name == :each || name == :fetch
  when :call, :return, :b_call, :b_return then puts "#{tp.event} #{name}" if %i[outer inner].include?(name)
  end
  next unless $armed && %i[return b_return end].include?(tp.event)
  $armed = false
  puts "switching"
  OBSERVER.disable
end
OBSERVER.enable
begin
  outer
rescue IndexError
  puts "rescued"
end
OBSERVER.disable
