# An exception that a native method swallows fires raise alone.
# rules: tracepoint.rescue-details
# requires: TracePoint
# editions: 3.3+ classic
class Reluctant
  def method_missing(name) = super
end
trace = TracePoint.new(:raise, :rescue) { |tp| p [tp.event, tp.raised_exception.class] }
trace.enable { p [Reluctant.new].flatten.size }
