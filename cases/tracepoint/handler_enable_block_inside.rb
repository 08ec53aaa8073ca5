# A TracePoint enabled inside a handler sees nothing while the handler runs.
# rules: tracepoint.no-reentry
# requires: TracePoint
def helper; end
def work; end
trace = TracePoint.new(:call) do |tp|
  p [tp.event, tp.method_id] if tp.method_id == :helper
end
outer = TracePoint.new(:call) { |tp| trace.enable { helper; puts "handler" } if tp.method_id == :work }
outer.enable { work }
