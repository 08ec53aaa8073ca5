# The observer stops and restarts tracing at the first exit event after a class body inside a module body.
# rules: tracing.switch-in-tracer
# requires: set_trace_func
# generator: tracing/_generators/toggle.py
OBSERVER = proc { |event, file, _line, name|
  next unless file == __FILE__
  case event
  when "class", "end", "raise" then puts event
  when "c-call", "c-return" then puts "#{event} #{name}" if name == :each || name == :fetch
  end
  next unless $armed && %w[return end].include?(event)
  $armed = false
  puts "switching"
  set_trace_func nil
  set_trace_func OBSERVER
}
set_trace_func OBSERVER
module Outer
  class Inner
    $armed = true
    puts "body"
  end
  puts "module goes on"
end
set_trace_func nil
