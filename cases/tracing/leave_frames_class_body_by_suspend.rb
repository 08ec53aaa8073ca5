# Entry, exit and raise events when a class body inside a module body is suspended with its fiber and resumed.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func Fiber
# generator: tracing/_generators/leave.py
set_trace_func proc { |event, file, _line, name|
  next unless file == __FILE__
  case event
  when "class", "end", "raise" then puts event
  when "c-call", "c-return" then puts "#{event} #{name}" if name == :each || name == :fetch
  end
}
fiber = Fiber.new do
  module Outer
    class Inner
      Fiber.yield
      puts "resumed"
    end
    puts "module goes on"
  end
end
fiber.resume
puts "suspended"
fiber.resume
set_trace_func nil
