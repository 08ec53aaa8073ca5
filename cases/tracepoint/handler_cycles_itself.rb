# Disabling and enabling inside the handler neither repeats nor loses events.
# rules: tracepoint.switch-in-handler
# requires: TracePoint
def work; end
trace = TracePoint.trace(:call, :return) do |tp|
  next unless tp.method_id == :work
  tp.disable
  tp.enable
  p tp.event
end
work
trace.disable
