# A thread's exception fires once in the thread and once more in the thread that joins it.
# rules: tracing.raise-event
# requires: set_trace_func Thread
Thread.report_on_exception = false
set_trace_func proc { |event| puts Thread.current == Thread.main ? "main" : "worker" if event == "raise" }
begin
  Thread.new { raise IndexError }.join
rescue IndexError => e
  p e.class
end
set_trace_func nil
