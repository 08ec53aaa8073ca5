# A thread's tracer opens with the c-return of the method that added it.
# rules: tracing.own-edges
# requires: Thread Thread#add_trace_func Thread#set_trace_func
Thread.current.add_trace_func proc { |event, _file, _line, name|
  puts "#{event} #{name}" if name == :add_trace_func || name == :set_trace_func
}
Thread.current.set_trace_func nil
