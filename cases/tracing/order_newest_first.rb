# A thread's tracers run newest first, for entry and exit alike.
# rules: tracing.order
# requires: Thread Thread#add_trace_func Thread#set_trace_func
def work; end
%w[first second third].each do |label|
  Thread.current.add_trace_func proc { |event, _file, _line, name| puts "#{label} #{event}" if name == :work }
end
work
Thread.current.set_trace_func nil
