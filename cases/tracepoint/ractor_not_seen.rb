# The main Ractor's TracePoint does not see another Ractor.
# rules: tracepoint.ractor-local
# requires: TracePoint Ractor
def work = :done
trace = TracePoint.new(:call) do |tp|
  p tp.event if tp.method_id == :work
end
trace.enable
ractor = Ractor.new { work }
p ractor.respond_to?(:value) ? ractor.value : ractor.take
work
trace.disable
