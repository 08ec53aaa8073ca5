# Integer and Float operators fire c-call, although they have fast paths.
# rules: tracing.native-operators
# requires: set_trace_func
n = 6
x = 1.5
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, name, owner] if event == "c-call" && %i[+ - * / %].include?(name)
}
results = [n + 1, n - 1, n * 2, n / 2, n % 4, x + x, x * x]
set_trace_func nil
