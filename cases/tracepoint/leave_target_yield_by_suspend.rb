# Events aimed at the method outer when a block that a Ruby method yields to is suspended with its fiber and resumed.
# rules: tracepoint.target tracepoint.balanced
# requires: TracePoint Fiber
# generator: tracing/_generators/leave.py
def inner
  yield
  puts "inner goes on"
end
def outer
  inner do
    Fiber.yield
    puts "resumed"
  end
  puts "outer goes on"
end
trace = TracePoint.new(:call, :return, :b_call, :b_return) do |tp|
  puts "#{tp.event} #{tp.method_id}"
end
trace.enable(target: method(:outer))
fiber = Fiber.new do
  outer
end
fiber.resume
puts "suspended"
fiber.resume
trace.disable
