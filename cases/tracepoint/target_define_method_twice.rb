# Two TracePoints can share a method made from a block.
# rules: tracepoint.target tracepoint.define-method
# requires: TracePoint
Object.define_method(:watched) {}
older = TracePoint.new(:call) { puts "older" }
newer = TracePoint.new(:call) { puts "newer" }
older.enable(target: method(:watched))
newer.enable(target: method(:watched))
watched
