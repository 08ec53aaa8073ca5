# A tracer makes a fiber, which makes another, and both call a method.
# rules: tracing.fiber-made-in-tracer
# requires: set_trace_func Fiber
def outside; end
def inside; puts "inside"; end
set_trace_func proc { |event, _file, _line, name|
  next unless event == "call" && %i[outside inside].include?(name)
  puts "traced #{name}"
  Fiber.new { inside; Fiber.new { inside }.resume }.resume if name == :outside
}
outside
set_trace_func nil
