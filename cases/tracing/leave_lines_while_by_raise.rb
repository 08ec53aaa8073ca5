# The lines that events report when a while loop is left by an exception.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func
# generator: tracing/_generators/leave.py
def outer
  n = 0
  while n < 1
    n += 1
    raise IndexError
    puts "never"
  end
  puts "outer goes on"
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line raise return end].include?(event) && file == __FILE__
}
begin
  outer
rescue IndexError
  puts "rescued"
end
set_trace_func nil
