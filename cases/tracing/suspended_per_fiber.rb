# An existing fiber that the tracer resumes.
# rules: tracing.suspended-per-fiber
# requires: set_trace_func Fiber
def first; end
def second; end
fiber = Fiber.new { Fiber.yield; second }
fiber.resume
set_trace_func proc { |event, _file, _line, name|
  next unless event == "call" && %i[first second].include?(name)
  puts name
  fiber.resume if name == :first
}
first
set_trace_func nil
