# The traced method can rescue what the tracer raises at one of its lines.
# rules: tracing.tracer-leaves
# requires: set_trace_func
def work
  puts "never"
rescue IndexError => e
  puts e.message
end
armed = true
set_trace_func proc { |event, _file, _line, name|
  next unless armed && name == :work && event == "line"
  armed = false
  raise IndexError, "from the tracer"
}
work
set_trace_func nil
