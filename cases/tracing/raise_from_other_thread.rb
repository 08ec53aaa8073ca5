# Thread#raise fires the event on the thread that receives the exception.
# rules: tracing.raise-event
# requires: set_trace_func Thread
worker = Thread.new do
  sleep
rescue IndexError
  puts "rescued"
end
Thread.pass until worker.stop?
set_trace_func proc { |event| p Thread.current == worker if event == "raise" }
worker.raise(IndexError)
worker.join
set_trace_func nil
