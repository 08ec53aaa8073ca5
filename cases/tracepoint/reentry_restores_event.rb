# The outer event can be read again after nested events.
# rules: tracepoint.allow-reentry
# requires: TracePoint
def helper = :inner
def work = :outer
trace = TracePoint.new(:return) do |tp|
  next unless tp.method_id == :work
  TracePoint.allow_reentry { helper }
  p [tp.method_id, tp.return_value]
end
trace.enable { work }
