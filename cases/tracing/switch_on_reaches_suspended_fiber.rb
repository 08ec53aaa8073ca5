# A fiber suspended before tracing began is traced when it resumes.
# rules: tracing.switch-on
# requires: set_trace_func Fiber
def pause
  Fiber.yield
  puts "resumed"
end
fiber = Fiber.new { pause }
fiber.resume
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call line return].include?(event) && name == :pause
}
fiber.resume
set_trace_func nil
