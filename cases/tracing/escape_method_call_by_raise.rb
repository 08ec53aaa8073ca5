# A tracer raises at the call event of a method.
# rules: tracing.tracer-leaves-frame tracing.tracer-leaves
# requires: set_trace_func
# generator: tracing/_generators/escape.py
def work
  puts "body"
ensure
  puts "ensure"
end
armed = true
set_trace_func proc { |event, _file, _line, name|
  next unless name == :work
  puts event
  next unless armed && event == "call"
  armed = false
  raise IndexError
}
begin
  work
rescue IndexError
  puts "rescued"
end
puts "again"
work
set_trace_func nil
