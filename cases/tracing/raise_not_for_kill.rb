# Killing a thread fires no raise event.
# rules: tracing.raise-only-exceptions
# requires: set_trace_func Thread
worker = Thread.new do
  sleep
ensure
  puts "ensure"
end
Thread.pass until worker.stop?
set_trace_func proc { |event| puts event if event == "raise" }
worker.kill.join
raise "marker" rescue nil
set_trace_func nil
