# A thread's own tracer is removed before the thread is killed.
# rules: termination.tracing-stops
# requires: Thread set_trace_func sleep
def work = puts("dying")
thread = Thread.new do
  sleep
ensure
  work
end
Thread.pass until thread.stop?
thread.add_trace_func proc { |event| puts "traced" if event == "call" }
