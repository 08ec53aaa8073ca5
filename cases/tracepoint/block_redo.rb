# redo stays in the same turn, so it fires no second b_call.
# rules: tracepoint.block-events
# requires: TracePoint
def work
  tries = 0
  [1].each do
    puts tries += 1
    redo if tries == 1
  end
end
trace = TracePoint.new(:b_call, :b_return) do |tp|
  p tp.event if tp.method_id == :work
end
trace.enable { work }
