# The lines that events report when an ensure clause that an exception entered is left by throw, through ensure.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func catch
# generator: tracing/_generators/leave.py
def inner
  raise KeyError
ensure
  begin
    throw :out
  ensure
    puts "ensure"
  end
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
catch(:out) do
  outer
end
set_trace_func nil
