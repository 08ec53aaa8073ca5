# A tracer removed during an event does not get that event.
# rules: tracing.switch-in-tracer
# requires: Thread Thread#add_trace_func Thread#set_trace_func
def work = puts("body")
Thread.current.add_trace_func proc { |event, _file, _line, name| puts "old #{event}" if name == :work }
Thread.current.add_trace_func proc { |event, _file, _line, name|
  next unless name == :work
  puts "new #{event}"
  Thread.current.set_trace_func nil
}
work
