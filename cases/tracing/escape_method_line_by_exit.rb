# A tracer calls exit at the line event of a method.
# rules: tracing.tracer-leaves-frame tracing.tracer-leaves
# requires: set_trace_func exit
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
  next unless armed && event == "line"
  armed = false
  exit 3
}
work
set_trace_func nil
