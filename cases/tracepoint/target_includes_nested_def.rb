# A method defined inside the target fires.
# rules: tracepoint.target
# requires: TracePoint
def watched
  def nested; end
end
trace = TracePoint.new(:call) do |tp|
  p [tp.event, tp.method_id]
end
trace.enable(target: method(:watched)) { watched; nested }
