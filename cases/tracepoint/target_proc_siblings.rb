# Every closure made from the target's block fires.
# rules: tracepoint.target
# requires: TracePoint
def make(n) = proc { n }
trace = TracePoint.new(:b_return) do |tp|
  p [tp.event, tp.return_value]
end
trace.enable(target: make(1)) { make(2).call }
