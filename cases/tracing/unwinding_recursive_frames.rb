# A return from a block closes only the activations above its own.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func
def dive(n, &leave)
  leave.call if n == 0
  n == 2 ? dive(n - 1) { return } : dive(n - 1, &leave)
  puts "resumed #{n}"
end
set_trace_func proc { |event, _file, _line, name, binding|
  puts "return #{binding.local_variable_get(:n)}" if name == :dive && event == "return"
}
dive(3)
set_trace_func nil
