# A VM-wide tracer sees a later thread and runs on it.
# rules: tracing.vm-wide
# requires: set_trace_func Thread
def work; end
set_trace_func proc { |event, _file, _line, name|
  p [event, Thread.current[:label]] if name == :work
}
Thread.new do
  Thread.current[:label] = :worker
  work
end.join
set_trace_func nil
