# The lines that events report when a rescue clause is left by an exception.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func
# generator: tracing/_generators/leave.py
def inner
  raise KeyError
rescue KeyError
  raise IndexError
  puts "never"
end
def outer
  inner
  puts "outer goes on"
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line raise].include?(event) && file == __FILE__
}
begin
  outer
rescue IndexError
  puts "rescued"
end
set_trace_func nil
