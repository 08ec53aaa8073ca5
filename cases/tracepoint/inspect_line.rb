# A line event shows its place.
# rules: tracepoint.inspect
# requires: TracePoint
trace = TracePoint.new(:line, :class) { |tp| p tp if tp.path == "virtual.rb" }
trace.enable { eval("class Box; end", nil, "virtual.rb", 7) }
