# A refused argument still removes the old tracer.
# rules: tracing.set-replaces
# requires: set_trace_func
def work; end
set_trace_func proc { |event, _file, _line, name|
  puts event if event == "call" && name == :work
}
work
begin
  set_trace_func 1
rescue TypeError => e
  p e.class
end
work
