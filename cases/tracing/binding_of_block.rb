# A block's binding holds its own variables and those around it.
# rules: tracing.binding-argument
# requires: set_trace_func
def work
  outer = 1
  [2].each do |inner|
    puts outer + inner
  end
end
set_trace_func proc { |event, _file, _line, name, binding|
  p binding.local_variables.sort if name == :work && event == "line"
}
work
set_trace_func nil
