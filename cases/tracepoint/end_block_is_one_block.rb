# An END block fires block events when it runs, and none when it is registered.
# rules: tracepoint.block-events
# requires: TracePoint end_block
TracePoint.trace(:b_call, :b_return) { |trace| puts trace.event if trace.path == __FILE__ }
END { puts "handler" }
puts "registered"
