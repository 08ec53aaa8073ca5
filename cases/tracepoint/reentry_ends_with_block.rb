# After the block tracing is suspended again, and the block's value is returned.
# rules: tracepoint.allow-reentry
# requires: TracePoint
def helper = :value
def work; end
trace = TracePoint.new(:call) do |tp|
  p [tp.event, tp.method_id] if tp.method_id == :helper
end
outer = TracePoint.new(:call) do |tp|
  next unless tp.method_id == :work
  p(TracePoint.allow_reentry { helper })
  helper
end
trace.enable { outer.enable { work } }
