# A loop that is already hot reports its next statement.
# rules: tracepoint.running-frames
# requires: TracePoint
def spin(trace)
  n = 0
  while n < 500
    n += 1
    trace.enable if n == 499
  end
  trace.disable
end
trace = TracePoint.new(:line) do |tp|
  p [tp.event, tp.lineno] if tp.method_id == :spin
end
spin(trace)
