# The lines that events report when a class body inside a module body runs to its end.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func
# generator: tracing/_generators/leave.py
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line raise return end].include?(event) && file == __FILE__
}
module Outer
  class Inner
    puts "body"
  end
  puts "module goes on"
end
set_trace_func nil
