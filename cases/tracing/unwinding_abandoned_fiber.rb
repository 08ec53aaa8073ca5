# A frame in a fiber that is never resumed fires no return.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func Fiber
def pause = Fiber.yield
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call return].include?(event) && name == :pause
}
Fiber.new { pause }.resume
puts "end of program"
