# A clause with no statements fires the event.
# rules: tracepoint.rescue-event
# requires: TracePoint
# editions: 3.3+ classic
def work
  raise IndexError, "stop"
rescue IndexError
end
trace = TracePoint.new(:rescue) do |tp|
  p [tp.event, tp.raised_exception] if tp.method_id == :work
end
trace.enable { work }
