# class and end give the class as self, empty at first and filled at the end.
# rules: tracepoint.shared-events tracepoint.self
# requires: TracePoint
trace = TracePoint.new(:class, :end) { |tp| p [tp.event, tp.self, tp.self.instance_methods(false)] }
trace.enable
class Box
  def work; end
end
trace.disable
