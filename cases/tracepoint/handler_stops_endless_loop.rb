# A line handler can enforce a budget on a loop that never ends.
# rules: tracepoint.handler-leaves
# requires: TracePoint catch
def spin
  n = 0
  while true
    n += 1
  end
ensure
  p n
end
budget = 5
trace = TracePoint.new(:line) { |tp| throw :spent if tp.method_id == :spin && (budget -= 1) == -1 }
catch(:spent) { trace.enable { spin } }
