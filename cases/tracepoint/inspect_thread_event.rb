# A thread event shows the thread.
# rules: tracepoint.inspect
# requires: TracePoint Thread
class Worker < Thread
  def to_s = "the worker"
  alias inspect to_s
end
trace = TracePoint.trace(:thread_begin, :thread_end) { |tp| p tp }
Worker.new {}.join
trace.disable
