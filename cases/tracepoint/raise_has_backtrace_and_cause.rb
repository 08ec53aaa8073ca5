# The exception already has its backtrace and its cause.
# rules: tracepoint.raise-event
# requires: TracePoint
trace = TracePoint.new(:raise) do |tp|
  error = tp.raised_exception
  p [error.class, error.backtrace.nil?, error.cause.class]
end
trace.enable
begin
  raise IndexError rescue raise TypeError
rescue TypeError
  trace.disable
end
