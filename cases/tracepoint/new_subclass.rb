# A subclass makes instances of itself.
# rules: tracepoint.new
# requires: TracePoint
class Watcher < TracePoint; end
def work; end
trace = Watcher.new(:call) { |tp| p tp.class if tp.method_id == :work }
trace.enable { work }
