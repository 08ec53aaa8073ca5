# A native call whose result is unused still fires in a loop that was already hot.
# rules: tracing.native-events
# requires: set_trace_func
def spin
  n = 0
  while n < 300
    "a".upcase
    n += 1
  end
end
spin
count = 0
set_trace_func proc { |event, _file, _line, name| count += 1 if event == "c-call" && name == :upcase }
spin
set_trace_func nil
p count
