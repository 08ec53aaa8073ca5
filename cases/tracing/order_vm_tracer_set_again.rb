# A VM-wide tracer set again between two thread tracers.
# rules: tracing.order-across-scopes
# requires: set_trace_func Thread Thread#add_trace_func
def work; end
def tracer(label) = proc { |event, _file, _line, name| puts label if name == :work && event == "call" }
vm = tracer("vm")
set_trace_func vm
Thread.current.add_trace_func tracer("old thread")
set_trace_func vm
Thread.current.add_trace_func tracer("new thread")
work
