# The tracer runs while the traced code's locks are held.
# rules: tracing.tracer-stack
# requires: set_trace_func Mutex
LOCK = Mutex.new
def work; end
set_trace_func proc { |event, _file, _line, name| p LOCK.owned? if name == :work && event == "call" }
LOCK.synchronize { work }
work
set_trace_func nil
