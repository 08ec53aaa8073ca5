# The observer stops tracing at the first exit event, as an exception leaves a method that a native iterator calls by Symbol.
# rules: tracing.switch-in-tracer
# requires: set_trace_func
# generator: tracing/_generators/toggle.py
class Box
  def inner
    $armed = true
    raise IndexError
  end
end
def outer
  [Box.new].each(&:inner)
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
}
set_trace_func OBSERVER
begin
  outer
rescue IndexError
  puts "rescued"
end
set_trace_func nil
