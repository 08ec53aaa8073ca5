# A loop that is already hot reports its next statement.
# rules: tracing.switch-on
# requires: set_trace_func
def spin(tracer)
  n = 0
  while n < 500
    n += 1
    set_trace_func tracer if n == 499
  end
  set_trace_func nil
end
spin(proc { |event, _file, line, name| puts line if event == "line" && name == :spin })
