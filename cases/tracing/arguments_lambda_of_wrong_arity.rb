# A lambda that cannot take six arguments raises in the traced thread.
# rules: tracing.six-arguments tracing.tracer-leaves
# requires: Thread Thread#set_trace_func
worker = Thread.new { sleep }
worker.report_on_exception = false
Thread.pass until worker.stop?
worker.set_trace_func ->(event) { puts "never" }
worker.wakeup
begin
  worker.join
rescue ArgumentError => e
  p e.class
end
