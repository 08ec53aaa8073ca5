# parameters lists every kind, as Method#parameters does.
# rules: tracepoint.parameters
# requires: TracePoint
def work(a, b = 1, *c, d, e:, f: 2, **g, &h); end
trace = TracePoint.new(:call) do |tp|
  p [tp.event, tp.parameters] if tp.method_id == :work
end
trace.enable { work(1, 2, e: 3) }
