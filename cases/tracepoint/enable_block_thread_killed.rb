# Killing the thread inside the block switches the TracePoint off.
# rules: tracepoint.enable-block
# requires: TracePoint Thread
trace = TracePoint.new(:call) {}
worker = Thread.new { trace.enable { sleep } }
Thread.pass until worker.stop?
p trace.enabled?
worker.kill.join
p trace.enabled?
