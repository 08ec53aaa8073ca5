# An exception from one tracer keeps the older ones from seeing that event.
# rules: tracing.tracer-leaves tracing.order
# requires: Thread Thread#add_trace_func Thread#set_trace_func
def work; end
Thread.current.add_trace_func proc { |event, _file, _line, name| puts "old #{event}" if name == :work }
Thread.current.add_trace_func proc { |event, _file, _line, name|
  raise IndexError if name == :work && event == "call"
}
begin
  work
rescue IndexError => e
  p e.class
end
Thread.current.set_trace_func nil
