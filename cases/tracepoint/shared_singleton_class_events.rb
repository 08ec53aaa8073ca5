# class << obj gives the singleton class as self.
# rules: tracepoint.shared-events tracing.singleton-class-events
# requires: TracePoint
class Box; end
trace = TracePoint.new(:class, :end) do |tp|
  p [tp.event, tp.self] if tp.path == __FILE__
end
trace.enable
class << Box
  puts "body"
end
trace.disable
