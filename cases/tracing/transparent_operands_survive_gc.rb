# Half-evaluated arguments and results survive a collection in the tracer.
# rules: tracing.transparent
# requires: set_trace_func
def make(text) = text * 2
set_trace_func proc { |event, _file, _line, name| GC.start if name == :make && event == "return" }
result = [make("a"), make("b") + make("c")]
set_trace_func nil
p result
