# Entry, exit and raise events, with those of blocks, when a for loop runs to its end.
# rules: tracepoint.balanced
# requires: TracePoint
# generator: tracing/_generators/leave.py
def outer
  for n in [1]
    puts "body"
  end
  puts "outer goes on"
end
trace = TracePoint.new do |tp|
  next unless tp.path == __FILE__
  name = tp.method_id
  case tp.event
  when :class, :end, :raise then puts tp.event
  when :c_call, :c_return then puts "#{tp.event} #{name}" if name == :each || name == :fetch
  when :call, :return, :b_call, :b_return then puts "#{tp.event} #{name}" if name == :outer
  end
end
trace.enable
outer
trace.disable
