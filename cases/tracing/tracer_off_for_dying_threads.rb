# A thread's own tracer does not see the frames that it unwinds at shutdown.
# rules: tracing.until-exit
# requires: Thread Thread#add_trace_func
def cleanup = puts("cleanup")
worker = Thread.new do
  sleep
ensure
  cleanup
end
Thread.pass until worker.stop?
worker.add_trace_func proc { |event, _file, _line, name| puts event if name == :cleanup }
