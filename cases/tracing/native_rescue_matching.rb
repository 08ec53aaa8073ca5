# Each rescue clause that is tried calls Module#===.
# rules: tracing.native-hooks
# requires: set_trace_func
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, name, owner] if event == "c-call" && name == :===
}
begin
  raise IndexError
rescue TypeError
  puts "wrong"
rescue IndexError
  puts "right"
end
set_trace_func nil
