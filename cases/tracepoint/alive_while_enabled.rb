# An enabled TracePoint keeps working with no reference to it.
# rules: tracepoint.kept-alive
# requires: TracePoint
def work; end
def install
  label = "kept" * 2
  TracePoint.trace(:call) { |tp| puts label if tp.method_id == :work }
  nil
end
install
GC.start
work
