# A method that the tracer itself compiles is traced afterwards.
# rules: tracing.compiled-later
# requires: set_trace_func
def trigger; end
set_trace_func proc { |event, _file, _line, name|
  Object.class_eval("def late; end") if event == "call" && name == :trigger
  puts event if name == :late
}
trigger
late
set_trace_func nil
