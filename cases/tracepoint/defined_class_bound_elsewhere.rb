# A module's method bound to an unrelated object reports the module.
# rules: tracepoint.defined-class
# requires: TracePoint
module Tools
  def work; end
end
trace = TracePoint.new(:call) do |tp|
  p [tp.event, tp.defined_class, tp.self] if tp.method_id == :work
end
trace.enable { Tools.instance_method(:work).bind_call(42) }
