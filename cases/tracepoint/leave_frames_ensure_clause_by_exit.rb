# Entry, exit and raise events, with those of blocks, when an ensure clause that an exception entered ends the program with exit.
# rules: tracepoint.balanced
# requires: TracePoint exit
# generator: tracing/_generators/leave.py
def inner
  raise KeyError
ensure
  exit 3
  puts "never"
end
def outer
  begin
    inner
  rescue KeyError
    puts "first exception"
  end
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
outer
trace.disable
