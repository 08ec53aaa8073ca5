# times, upto and loop fire a pair for every turn.
# rules: tracepoint.block-events
# requires: TracePoint
def work
  2.times { :times }
  1.upto(1) { :upto }
  loop { break :loop }
end
trace = TracePoint.new(:b_call, :b_return) { |tp| p tp.event if tp.method_id == :work }
trace.enable { work }
