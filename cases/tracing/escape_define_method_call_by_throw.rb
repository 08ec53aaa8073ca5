# A tracer throws at the call event of a method made from a block.
# rules: tracing.tracer-leaves-frame tracing.tracer-leaves
# requires: set_trace_func catch
# generator: tracing/_generators/escape.py
Object.define_method(:work) do
  puts "body"
end
armed = true
set_trace_func proc { |event, _file, _line, name|
  next unless name == :work
  puts event
  next unless armed && event == "call"
  armed = false
  throw :out
}
catch(:out) do
  work
end
puts "again"
work
set_trace_func nil
