# A lambda that rejects its arguments fires neither event.
# rules: tracepoint.block-events
# requires: TracePoint
def make = ->(value) { value }
job = make
trace = TracePoint.new(:b_call, :b_return) do |tp|
  p tp.event if tp.method_id == :make
end
trace.enable
begin
  job.call
rescue ArgumentError => e
  p e.class
end
job.call(1)
trace.disable
