# The tracer runs in the fiber that caused the event.
# rules: tracing.vm-wide
# requires: set_trace_func Fiber
def work; end
fiber = Fiber.new { work }
set_trace_func proc { |event, _file, _line, name|
  p Fiber.current.equal?(fiber) if name == :work && event == "call"
}
fiber.resume
work
set_trace_func nil
