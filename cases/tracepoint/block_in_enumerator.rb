# A block suspended by external iteration fires b_return only when it ends.
# rules: tracepoint.block-events
# requires: TracePoint
def make
  Enumerator.new do |out|
    out << 1
    :finished
  end
end
numbers = make
trace = TracePoint.new(:b_call, :b_return) do |tp|
  p tp.event if tp.method_id == :make
end
trace.enable
p numbers.next
begin
  numbers.next
rescue StopIteration => e
  p e.class
end
trace.disable
