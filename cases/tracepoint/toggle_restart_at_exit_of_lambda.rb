# The observer stops and restarts tracing at the first exit event after a lambda.
# rules: tracepoint.switch-in-handler
# requires: TracePoint
# generator: tracing/_generators/toggle.py
def outer
  job = lambda do
    $armed = true
    puts "body"
  end
  job.call
  puts "outer goes on"
end
OBSERVER = TracePoint.new do |tp|
  next unless tp.path == __FILE__
  name = tp.method_id
  case tp.event
  when :class, :end, :raise then puts tp.event
  when :c_call, :c_return then puts "#{tp.event} #{name}" if name == :each || name == :fetch
  when :call, :return, :b_call, :b_return then puts "#{tp.event} #{name}" if name == :outer
  end
  next unless $armed && %i[return b_return end].include?(tp.event)
  $armed = false
  puts "switching"
  OBSERVER.disable
  OBSERVER.enable
end
OBSERVER.enable
outer
OBSERVER.disable
