# A tracer does not see a thread that termination kills.
# rules: termination.tracing-stops
# requires: Thread set_trace_func sleep
def work(label) = puts(label)
thread = Thread.new do
  sleep
ensure
  work("dying")
end
Thread.pass until thread.stop?
set_trace_func proc { |event, _, _, name| puts "traced" if event == "call" && name == :work }
work("main")
