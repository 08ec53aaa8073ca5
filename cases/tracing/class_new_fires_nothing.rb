# Class.new and Module.new fire no class events, even with a block.
# rules: tracing.class-events
# requires: set_trace_func
set_trace_func proc { |event, file|
  puts event if %w[class end].include?(event) && file == __FILE__
}
Class.new { puts "class block" }
Module.new { puts "module block" }
class Marker; end
set_trace_func nil
