# A tracer raises at the c-call event of a native method.
# rules: tracing.tracer-leaves-frame tracing.tracer-leaves
# requires: set_trace_func
# generator: tracing/_generators/escape.py
armed = true
set_trace_func proc { |event, _file, _line, name|
  next unless name == :each
  puts event
  next unless armed && event == "c-call"
  armed = false
  raise IndexError
}
begin
  [1].each { puts "body" }
rescue IndexError
  puts "rescued"
end
puts "again"
[1].each { puts "body" }
set_trace_func nil
