# A tracer throws at the class event of a class body.
# rules: tracing.tracer-leaves-frame tracing.tracer-leaves
# requires: set_trace_func catch
# generator: tracing/_generators/escape.py
armed = true
set_trace_func proc { |event|
  next unless event == "class" || event == "end"
  puts event
  next unless armed && event == "class"
  armed = false
  throw :out
}
catch(:out) do
  class Box
    puts "body"
  ensure
    puts "ensure"
  end
end
puts "again"
class Box
  puts "body"
ensure
  puts "ensure"
end
set_trace_func nil
