# The body of a for loop is a block, and the body of a while loop is not.
# rules: tracepoint.block-events
# requires: TracePoint
def work
  for n in [1, 2]
    puts "for"
  end
  while n > 1
    n -= 1
    puts "while"
  end
end
trace = TracePoint.new(:b_call, :b_return) do |tp|
  p tp.event if tp.method_id == :work
end
trace.enable { work }
