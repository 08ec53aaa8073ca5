# The binding of a raise inside a native method.
# rules: tracepoint.native-binding
# requires: TracePoint
def work(secret) = [].fetch(0)
trace = TracePoint.new(:raise) { |tp| p tp.binding&.local_variables }
trace.enable { work(1) rescue nil }
