# The lines that events report when a class body inside a module body is left by an exception.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func
# generator: tracing/_generators/leave.py
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line raise return end].include?(event) && file == __FILE__
}
begin
  module Outer
    class Inner
      raise IndexError
      puts "never"
    end
    puts "module goes on"
  end
rescue IndexError
  puts "rescued"
end
set_trace_func nil
