# Tracing that starts inside a block that a Ruby method yields to reports the exits of the running frames.
# rules: tracepoint.running-frames
# requires: TracePoint
# generator: tracing/_generators/toggle.py
def inner
  yield
  puts "inner goes on"
end
def outer
  inner do
    OBSERVER.enable
    puts "body"
  end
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
end
outer
OBSERVER.disable
