# The event shows what the exception method returned.
# rules: tracepoint.raise-event
# requires: TracePoint
class Wrapper
  def exception = IndexError.new("converted")
end
trace = TracePoint.new(:raise) do |tp|
  p [tp.event, tp.raised_exception] if tp.path == __FILE__
end
trace.enable { raise Wrapper.new rescue nil }
