# A tracer added in one fiber covers every fiber of the thread.
# rules: tracing.thread-scope
# requires: Thread Thread#add_trace_func Thread#set_trace_func Fiber
def work; end
earlier = Fiber.new { Fiber.yield; work }
earlier.resume
Fiber.new do
  Thread.current.add_trace_func proc { |event, _file, _line, name| puts name if name == :work && event == "call" }
end.resume
work
earlier.resume
Fiber.new { work }.resume
Thread.current.set_trace_func nil
