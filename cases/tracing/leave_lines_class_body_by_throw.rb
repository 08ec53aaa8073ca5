# The lines that events report when a class body inside a module body is left by throw, through ensure.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func catch
# generator: tracing/_generators/leave.py
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line raise return end].include?(event) && file == __FILE__
}
catch(:out) do
  module Outer
    class Inner
      begin
        throw :out
      ensure
        puts "ensure"
      end
    end
    puts "module goes on"
  end
end
set_trace_func nil
