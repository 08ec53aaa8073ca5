# Entry, exit and raise events when a class body inside a module body is left by the death of its thread.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func Thread
# generator: tracing/_generators/leave.py
set_trace_func proc { |event, file, _line, name|
  next unless file == __FILE__
  case event
  when "class", "end", "raise" then puts event
  when "c-call", "c-return" then puts "#{event} #{name}" if name == :each || name == :fetch
  end
}
Thread.new do
  module Outer
    class Inner
      Thread.current.kill
      puts "never"
    end
    puts "module goes on"
  end
end.join
set_trace_func nil
