# The rescue modifier fires the event.
# rules: tracepoint.rescue-event
# requires: TracePoint
# editions: 3.3+ classic
trace = TracePoint.new(:rescue) do |tp|
  p [tp.event, tp.raised_exception] if tp.path == __FILE__
end
trace.enable { raise IndexError, "stop" rescue puts "fallback" }
