# The exception goes to the traced thread, not to the one that set the tracer.
# rules: tracing.tracer-leaves
# requires: set_trace_func Thread
def work; end
set_trace_func proc { |event, _file, _line, name| raise IndexError if name == :work && event == "call" }
worker = Thread.new do
  work
rescue IndexError
  :rescued_in_worker
end
p worker.value
set_trace_func nil
