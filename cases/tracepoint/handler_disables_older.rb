# A TracePoint disabled during an event does not get that event.
# rules: tracepoint.switch-in-handler
# requires: TracePoint
def work = puts("body")
older = TracePoint.trace(:call) { |tp| puts "older" if tp.method_id == :work }
newer = TracePoint.trace(:call) { |tp| p older.disable if tp.method_id == :work }
work
newer.disable
