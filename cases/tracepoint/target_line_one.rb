# The first line of a text can be a target line.
# rules: tracepoint.target-line
# requires: TracePoint eval method
eval "def work; first = 1\nfirst + 1\nend", binding, "work.rb", 1
trace = TracePoint.new(:line) { |tp| p tp.lineno }
trace.enable(target: method(:work), target_line: 1) { work }
