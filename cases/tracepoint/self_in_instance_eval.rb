# A block run by instance_eval reports its new self.
# rules: tracepoint.self
# requires: TracePoint
def work = "other".instance_eval { [1] }
trace = TracePoint.new(:call, :b_call, :b_return, :return) do |tp|
  p [tp.event, tp.self] if tp.method_id == :work
end
trace.enable { work }
