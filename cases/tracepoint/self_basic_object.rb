# A receiver with no methods can be reported.
# rules: tracepoint.self
# requires: TracePoint
class Bare < BasicObject
  def work; end
end
bare = Bare.new
trace = TracePoint.new(:call) { |tp| p tp.self.equal?(bare) if tp.method_id == :work }
trace.enable { bare.work }
