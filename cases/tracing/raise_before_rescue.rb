# raise fires once, where the exception starts, before any handler runs.
# rules: tracing.raise-event
# requires: set_trace_func
def inner = raise("stop")
def outer
  inner
ensure
  puts "ensure"
end
set_trace_func proc { |event, file, line, name|
  p [event, name, line] if event == "raise" && file == __FILE__
}
begin
  outer
rescue
  puts "rescued"
end
set_trace_func nil
