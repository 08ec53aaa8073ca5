# A top-level block has no method, even while a method runs it.
# rules: tracing.method-argument
# requires: set_trace_func
def run
  yield
end
set_trace_func proc { |event, file, _line, name|
  p [event, name] if event == "line" && file == __FILE__
}
run do
  puts "block"
end
set_trace_func nil
