# A tracer raises at the raise event of a method that raises.
# rules: tracing.tracer-leaves-frame tracing.tracer-leaves
# requires: set_trace_func
# generator: tracing/_generators/escape.py
def work
  raise KeyError
rescue KeyError
  puts "original exception"
end
armed = true
set_trace_func proc { |event, _file, _line, name|
  next unless name == :work
  puts event
  next unless armed && event == "raise"
  armed = false
  raise IndexError
}
begin
  work
rescue IndexError
  puts "rescued"
end
set_trace_func nil
