# A definition that fails before its body fires neither event.
# rules: tracing.class-events
# requires: set_trace_func
class Box; end
set_trace_func proc { |event, file|
  puts event if %w[class end].include?(event) && file == __FILE__
}
begin
  class Box < String; end
rescue TypeError => e
  p e.class
end
set_trace_func nil
