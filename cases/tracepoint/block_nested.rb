# Nested blocks fire nested pairs.
# rules: tracepoint.block-events
# requires: TracePoint
def work
  [1].map do
    [2].map do
      :inner
    end
  end
end
trace = TracePoint.new(:b_return) do |tp|
  p [tp.event, tp.return_value] if tp.method_id == :work
end
trace.enable { work }
