# Reopening a class fires the events again.
# rules: tracing.class-events
# requires: set_trace_func
class Box; end
set_trace_func proc { |event, file|
  puts event if %w[class end].include?(event) && file == __FILE__
}
class Box
  puts "reopened"
end
set_trace_func nil
