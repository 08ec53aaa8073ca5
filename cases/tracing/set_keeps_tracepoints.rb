# set_trace_func(nil) leaves TracePoints alone.
# rules: tracing.set-replaces
# requires: set_trace_func TracePoint
def work; end
trace = TracePoint.new(:call) do |tp|
  p tp.event if tp.method_id == :work
end
trace.enable
set_trace_func proc {}
set_trace_func nil
work
p trace.disable
