# Entry, exit and raise events when a class body inside a module body runs to its end.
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
module Outer
  class Inner
    puts "body"
  end
  puts "module goes on"
end
set_trace_func nil
