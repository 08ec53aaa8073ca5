# The line may lie in a block, and fires on each turn.
# rules: tracepoint.target-line
# requires: TracePoint
def watched
  [1, 2].each do |n|
    puts n
  end
end
trace = TracePoint.new(:line) { |tp| p [tp.lineno, tp.binding.local_variable_get(:n)] }
trace.enable(target: method(:watched), target_line: 6) { watched }
