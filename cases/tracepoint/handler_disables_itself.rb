# A handler that disables its TracePoint can still read the event.
# rules: tracepoint.switch-in-handler
# requires: TracePoint
def work = puts("body")
trace = TracePoint.new(:call, :return) do |tp|
  next unless tp.method_id == :work
  tp.disable
  p [tp.event, tp.enabled?]
end
trace.enable
work
