# The block form covers the fibers of its thread.
# rules: tracepoint.enable-block
# requires: TracePoint Fiber
def work; end
fiber = Fiber.new { work }
trace = TracePoint.new(:call, :return) do |tp|
  p tp.event if tp.method_id == :work
end
trace.enable { fiber.resume }
