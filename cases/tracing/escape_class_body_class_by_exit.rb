# A tracer calls exit at the class event of a class body.
# rules: tracing.tracer-leaves-frame tracing.tracer-leaves
# requires: set_trace_func exit
# generator: tracing/_generators/escape.py
armed = true
set_trace_func proc { |event|
  next unless event == "class" || event == "end"
  puts event
  next unless armed && event == "class"
  armed = false
  exit 3
}
class Box
  puts "body"
ensure
  puts "ensure"
end
set_trace_func nil
