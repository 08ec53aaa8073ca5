# A VM-wide tracer set after a thread's tracer.
# rules: tracing.order-across-scopes
# requires: set_trace_func Thread Thread#add_trace_func
def work; end
def tracer(label) = proc { |event, _file, _line, name| puts label if name == :work && event == "call" }
Thread.current.add_trace_func tracer("thread")
set_trace_func tracer("vm")
work
