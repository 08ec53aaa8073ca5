# Blocks written inside the target fire, and blocks passed to it do not.
# rules: tracepoint.target
# requires: TracePoint
def watched
  [1].each { :inside }
  yield
end
trace = TracePoint.new(:b_return) do |tp|
  p [tp.event, tp.return_value]
end
trace.enable(target: method(:watched)) { watched { :passed_in } }
