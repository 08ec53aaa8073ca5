# A native method of a core object cannot be a target, any more than one of a core class.
# rules: tracepoint.target-errors
# requires: TracePoint ENV method
trace = TracePoint.new(:call) {}
begin
  trace.enable(target: ENV.method(:fetch))
rescue ArgumentError => error
  puts error.message
end
