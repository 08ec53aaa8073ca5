# The lines that events report when an ensure clause that an exception entered runs to its end.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func
# generator: tracing/_generators/leave.py
def inner
  raise KeyError
ensure
  puts "body"
end
def outer
  begin
    inner
  rescue KeyError
    puts "first exception"
  end
  puts "outer goes on"
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line raise].include?(event) && file == __FILE__
}
outer
set_trace_func nil
