# A block that is passed and never called fires nothing.
# rules: tracepoint.block-events
# requires: TracePoint
def ignore; end
def work = ignore { puts "never" }
trace = TracePoint.new(:call, :b_call, :b_return) do |tp|
  p [tp.event, tp.method_id] if %i[work ignore].include?(tp.method_id)
end
trace.enable { work }
