# Another thread is traced while this one is inside the tracer.
# rules: tracing.suspended
# requires: set_trace_func Thread Queue
def first; end
def second; end
gate = Queue.new
worker = Thread.new { gate.pop; second }
Thread.pass until worker.stop?
set_trace_func proc { |event, _file, _line, name|
  next unless event == "call" && %i[first second].include?(name)
  puts "enter #{name}"
  if name == :first
    gate << :go
    worker.join
  end
  puts "leave #{name}"
}
first
set_trace_func nil
