# Entry, exit and raise events, with those of blocks, when a rescue clause is left by the death of its thread.
# rules: tracepoint.balanced
# requires: TracePoint Thread
# generator: tracing/_generators/leave.py
def inner
  raise KeyError
rescue KeyError
  Thread.current.kill
  puts "never"
end
def outer
  inner
  puts "outer goes on"
end
trace = TracePoint.new do |tp|
  next unless tp.path == __FILE__
  name = tp.method_id
  case tp.event
  when :class, :end, :raise then puts tp.event
  when :c_call, :c_return then puts "#{tp.event} #{name}" if name == :each || name == :fetch
  when :call, :return, :b_call, :b_return then puts "#{tp.event} #{name}" if %i[outer inner].include?(name)
  end
end
trace.enable
Thread.new do
  outer
end.join
trace.disable
