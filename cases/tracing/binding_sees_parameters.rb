# At call the parameters are bound and other locals are nil.
# rules: tracing.binding-argument
# requires: set_trace_func
def work(first, second = 2, *rest, key: 4)
  later = 5
end
set_trace_func proc { |event, _file, _line, name, binding|
  next unless name == :work && event == "call"
  binding.local_variables.each { |local| p [local, binding.local_variable_get(local)] }
}
work(1)
set_trace_func nil
