# A finished thread's tracer does not pass to a later thread.
# rules: tracing.thread-scope
# requires: Thread Thread#add_trace_func
def work; end
Thread.new do
  Thread.current.add_trace_func proc { |event, _file, _line, name| puts event if name == :work }
  work
end.join
GC.start
Thread.new { work }.join
puts "done"
