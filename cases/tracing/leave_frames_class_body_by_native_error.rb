# Entry, exit and raise events when a class body inside a module body is left by a native method's exception.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func
# generator: tracing/_generators/leave.py
set_trace_func proc { |event, file, _line, name|
  next unless file == __FILE__
  case event
  when "class", "end", "raise" then puts event
  when "c-call", "c-return" then puts "#{event} #{name}" if name == :each || name == :fetch
  end
}
begin
  module Outer
    class Inner
      [].fetch(0)
      puts "never"
    end
    puts "module goes on"
  end
rescue IndexError
  puts "rescued"
end
set_trace_func nil
