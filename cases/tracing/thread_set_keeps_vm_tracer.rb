# Clearing a thread's tracers leaves the VM-wide one.
# rules: tracing.thread-set-trace-func
# requires: set_trace_func Thread Thread#set_trace_func
def work; end
set_trace_func proc { |event, _file, _line, name|
  puts event if event == "call" && name == :work
}
Thread.current.set_trace_func nil
work
set_trace_func nil
