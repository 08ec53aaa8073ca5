# The observer stops and restarts tracing at the first exit event after a block that a Ruby method yields to.
# rules: tracing.switch-in-tracer
# requires: set_trace_func
# generator: tracing/_generators/toggle.py
def inner
  yield
  puts "inner goes on"
end
def outer
  inner do
    $armed = true
    puts "body"
  end
  puts "outer goes on"
end
OBSERVER = proc { |event, file, _line, name|
  next unless file == __FILE__
  case event
  when "class", "end", "raise" then puts event
  when "c-call", "c-return" then puts "#{event} #{name}" if name == :each || name == :fetch
  when "call", "return" then puts "#{event} #{name}" if %i[outer inner].include?(name)
  end
  next unless $armed && %w[return end].include?(event)
  $armed = false
  puts "switching"
  set_trace_func nil
  set_trace_func OBSERVER
}
set_trace_func OBSERVER
outer
set_trace_func nil
