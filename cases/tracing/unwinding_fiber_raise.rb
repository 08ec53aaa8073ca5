# Fiber#raise closes the suspended frames of the fiber.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func Fiber
def pause = Fiber.yield
fiber = Fiber.new { pause }
fiber.resume
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call return].include?(event) && name == :pause
}
begin
  fiber.raise(IndexError)
rescue IndexError => e
  p e.class
end
set_trace_func nil
