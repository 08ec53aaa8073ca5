# Events aimed at the method inner when a method made from a block is suspended with its fiber and resumed.
# rules: tracepoint.target tracepoint.balanced
# requires: TracePoint Fiber
# generator: tracing/_generators/leave.py
Object.define_method(:inner) do
  Fiber.yield
  puts "resumed"
end
def outer
  inner
  puts "outer goes on"
end
trace = TracePoint.new(:call, :return, :b_call, :b_return) do |tp|
  puts "#{tp.event} #{tp.method_id}"
end
trace.enable(target: method(:inner))
fiber = Fiber.new do
  outer
end
fiber.resume
puts "suspended"
fiber.resume
trace.disable
