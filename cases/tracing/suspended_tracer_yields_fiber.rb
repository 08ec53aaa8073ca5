# A tracer yields its fiber, and the resumer makes a call meanwhile.
# rules: tracing.suspended-per-fiber
# requires: set_trace_func Fiber
def stepped
  puts "one"
  puts "two"
end
def between; end
set_trace_func proc { |event, _file, line, name|
  Fiber.yield(line) if name == :stepped && event == "line"
  puts "between" if name == :between && event == "call"
}
fiber = Fiber.new { stepped }
while (line = fiber.resume)
  puts "paused at #{line}"
  between
end
set_trace_func nil
