# allow_reentry raises without a block, and the event can still be read.
# rules: tracepoint.allow-reentry-errors
# requires: TracePoint
def work; end
trace = TracePoint.new(:call) do |tp|
  next unless tp.method_id == :work
  begin
    TracePoint.allow_reentry
  rescue LocalJumpError => e
    p e.class
  end
  p tp.event
end
trace.enable { work }
