# A thread's tracer is not inherited by the threads that it starts.
# rules: tracing.thread-scope
# requires: Thread Thread#add_trace_func Thread#set_trace_func
def in_child; end
def in_parent; end
Thread.current.add_trace_func proc { |event, _file, _line, name|
  puts "#{event} #{name}" if name == :in_child || name == :in_parent
}
Thread.new { in_child }.join
in_parent
Thread.current.set_trace_func nil
