# TracePoints on one target run newest first.
# rules: tracepoint.order tracepoint.target
# requires: TracePoint
def work; end
older = TracePoint.new(:call) { puts "older" }
newer = TracePoint.new(:call) { puts "newer" }
older.enable(target: method(:work))
newer.enable(target: method(:work))
work
newer.disable
work
older.disable
