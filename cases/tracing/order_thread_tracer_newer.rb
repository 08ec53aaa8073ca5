# A thread's tracer added after the VM-wide one runs first.
# rules: tracing.order-across-scopes
# requires: set_trace_func Thread Thread#add_trace_func
def work; end
def tracer(label) = proc { |event, _file, _line, name| puts label if name == :work && event == "call" }
set_trace_func tracer("vm")
Thread.current.add_trace_func tracer("thread")
work
