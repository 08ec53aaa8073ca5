# Events aimed at the method outer when a lambda is suspended with its fiber and resumed.
# rules: tracepoint.target tracepoint.balanced
# requires: TracePoint Fiber
# generator: tracing/_generators/leave.py
def outer
  job = lambda do
    Fiber.yield
    puts "resumed"
  end
  job.call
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
