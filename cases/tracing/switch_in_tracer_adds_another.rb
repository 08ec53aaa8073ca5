# A tracer added during an event starts with the next one.
# rules: tracing.switch-in-tracer
# requires: Thread Thread#add_trace_func Thread#set_trace_func
def work; end
added = proc { |event, _file, _line, name| puts "added #{event}" if name == :work }
Thread.current.add_trace_func proc { |event, _file, _line, name|
  next unless name == :work
  puts "first #{event}"
  Thread.current.add_trace_func added if event == "call"
}
work
Thread.current.set_trace_func nil
