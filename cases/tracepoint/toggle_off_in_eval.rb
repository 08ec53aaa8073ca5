# Tracing that stops inside evaluated text reports no exits.
# rules: tracepoint.disable
# requires: TracePoint eval binding
# generator: tracing/_generators/toggle.py
def outer
  eval(<<~RUBY, binding, __FILE__, __LINE__ + 1)
    OBSERVER.disable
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
OBSERVER.enable
outer
OBSERVER.disable
