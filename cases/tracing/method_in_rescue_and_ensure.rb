# rescue and ensure clauses report the method that holds them.
# rules: tracing.method-argument
# requires: set_trace_func
def work
  raise "stop"
rescue
  puts "rescue"
ensure
  puts "ensure"
end
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, name, owner] if event == "line" && name == :work
}
work
set_trace_func nil
