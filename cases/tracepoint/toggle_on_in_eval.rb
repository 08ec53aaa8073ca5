# Tracing that starts inside evaluated text reports the exits of the running frames.
# rules: tracepoint.running-frames
# requires: TracePoint eval binding
# generator: tracing/_generators/toggle.py
def outer
  eval(<<~RUBY, binding, __FILE__, __LINE__ + 1)
    OBSERVER.enable
    puts "body"
  RUBY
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
outer
OBSERVER.disable
