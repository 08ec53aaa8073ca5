# Tracing that starts inside a fiber's block reports the running frames as they unwind.
# rules: tracepoint.running-frames
# requires: TracePoint Fiber
# generator: tracing/_generators/toggle.py
def outer
  Fiber.new do
    OBSERVER.enable
    raise IndexError
  end.resume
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
end
begin
  outer
rescue IndexError
  puts "rescued"
end
OBSERVER.disable
