# A class method reports the singleton class, with the receiver as self.
# rules: tracepoint.defined-class
# requires: TracePoint
class Base
  def self.work; end
end
class Box < Base; end
trace = TracePoint.new(:call) do |tp|
  p [tp.event, tp.defined_class, tp.self] if tp.method_id == :work
end
trace.enable { Box.work }
