# The statements of a class body fire line events between class and end.
# rules: tracing.line-event tracing.class-events
# requires: set_trace_func
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line class end].include?(event) && file == __FILE__
}
class Box
  SIZE = 1
  def size = SIZE
end
set_trace_func nil
