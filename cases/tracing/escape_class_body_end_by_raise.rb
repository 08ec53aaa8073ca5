# A tracer raises at the end event of a class body.
# rules: tracing.tracer-leaves-frame tracing.tracer-leaves
# requires: set_trace_func
# generator: tracing/_generators/escape.py
armed = true
set_trace_func proc { |event|
  next unless event == "class" || event == "end"
  puts event
  next unless armed && event == "end"
  armed = false
  raise IndexError
}
begin
  class Box
    puts "body"
  ensure
    puts "ensure"
  end
rescue IndexError
  puts "rescued"
end
puts "again"
class Box
  puts "body"
ensure
  puts "ensure"
end
set_trace_func nil
