# An exception that leaves a fiber fires again in the resumer.
# rules: tracepoint.raise-event
# requires: TracePoint Fiber
main = Fiber.current
trace = TracePoint.trace(:raise) { |tp| p [tp.raised_exception.class, Fiber.current == main] }
begin
  Fiber.new { raise IndexError }.resume
rescue IndexError => e
  p e.class
end
trace.disable
