# Entry, exit and raise events when a class body inside a module body is left by throw, through ensure.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func catch
# generator: tracing/_generators/leave.py
set_trace_func proc { |event, file, _line, name|
  next unless file == __FILE__
  case event
  when "class", "end", "raise" then puts event
  when "c-call", "c-return" then puts "#{event} #{name}" if name == :each || name == :fetch
  end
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
