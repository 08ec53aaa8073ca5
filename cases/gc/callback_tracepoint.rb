# An enabled TracePoint that nobody holds goes on firing.
# rules: gc.registered-callbacks
# requires: TracePoint
def watched; end
def register
  TracePoint.new(:call) { |point| puts "seen" if point.method_id == :watched }.enable
end
register
GC.start
watched
