# An exit handler fires block events.
# rules: tracepoint.block-events
# requires: TracePoint at_exit
at_exit { puts "handler" }
trace = TracePoint.new(:b_call, :b_return) do |tp|
  p tp.event if tp.path == __FILE__
end
trace.enable
