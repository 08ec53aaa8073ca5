# A Proc added twice runs twice.
# rules: tracing.add-trace-func
# requires: Thread Thread#add_trace_func Thread#set_trace_func
def work; end
tracer = proc { |event, _file, _line, name| puts event if name == :work }
Thread.current.add_trace_func tracer
Thread.current.add_trace_func tracer
work
Thread.current.set_trace_func nil
