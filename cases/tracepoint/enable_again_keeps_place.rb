# Enabling a TracePoint that is on does not move it ahead of a newer one.
# rules: tracepoint.enable tracepoint.order
# requires: TracePoint
# editions: 3.3+
def work; end
older = TracePoint.new(:call) { |tp| puts "older" if tp.method_id == :work }
newer = TracePoint.new(:call) { |tp| puts "newer" if tp.method_id == :work }
older.enable
newer.enable
older.enable
work
