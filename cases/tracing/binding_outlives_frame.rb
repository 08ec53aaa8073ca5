# A binding kept from call shows later writes, after the method has returned.
# rules: tracing.binding-argument
# requires: set_trace_func
def work(n)
  n += 1
  text = "kept" * n
end
kept = nil
set_trace_func proc { |event, _file, _line, name, binding| kept = binding if name == :work && event == "call" }
work(1)
set_trace_func nil
GC.start
p kept.local_variable_get(:n), kept.local_variable_get(:text)
