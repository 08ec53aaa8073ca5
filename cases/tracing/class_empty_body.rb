# An empty body still fires both events.
# rules: tracing.class-events
# requires: set_trace_func
set_trace_func proc { |event, file|
  puts event if %w[class end].include?(event) && file == __FILE__
}
class Box; end
set_trace_func nil
