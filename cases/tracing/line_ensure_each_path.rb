# An ensure clause fires once on the normal path, once on return and once on an exception.
# rules: tracing.line-branches
# requires: set_trace_func
def work(way)
  return if way == :return
  raise "stop" if way == :raise
ensure
  puts way
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if event == "line" && name == :work
}
work(:normal)
work(:return)
work(:raise) rescue nil
set_trace_func nil
