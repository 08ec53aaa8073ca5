# The end event follows the body's own rescue and ensure clauses.
# rules: tracing.class-events
# requires: set_trace_func
set_trace_func proc { |event, file|
  puts event if %w[class end].include?(event) && file == __FILE__
}
class Box
  raise "stop"
rescue
  puts "rescue"
ensure
  puts "ensure"
end
set_trace_func nil
