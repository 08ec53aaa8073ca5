# Thread#set_trace_func replaces every tracer of that thread.
# rules: tracing.thread-set-trace-func
# requires: Thread Thread#add_trace_func Thread#set_trace_func
def work; end
def tracer(label) = proc { |event, _file, _line, name| puts label if name == :work && event == "call" }
Thread.current.add_trace_func tracer("first")
Thread.current.add_trace_func tracer("second")
Thread.current.set_trace_func tracer("third")
work
Thread.current.set_trace_func nil
work
