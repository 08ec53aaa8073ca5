# path and lineno follow the arguments of eval.
# rules: tracepoint.position
# requires: TracePoint
trace = TracePoint.new(:line, :call, :return) { |tp| p [tp.event, tp.lineno] if tp.path == "virtual.rb" }
trace.enable { eval("def work\nend\nwork", nil, "virtual.rb", 30) }
