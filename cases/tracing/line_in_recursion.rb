# Each activation of a recursive method reports its own lines.
# rules: tracing.line-event
# requires: set_trace_func
def down(n)
  return if n == 0
  down(n - 1)
  puts n
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if event == "line" && name == :down
}
down(2)
set_trace_func nil
