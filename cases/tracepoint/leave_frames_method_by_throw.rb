# Entry, exit and raise events, with those of blocks, when a method is left by throw, through ensure.
# rules: tracepoint.balanced
# requires: TracePoint catch
# generator: tracing/_generators/leave.py
def inner
  begin
    throw :out
  ensure
    puts "ensure"
  end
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
catch(:out) do
  outer
end
trace.disable
