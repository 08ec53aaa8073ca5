# Tracing that stops inside a fiber's block reports no exits.
# rules: tracing.switch-off
# requires: set_trace_func Fiber
# generator: tracing/_generators/toggle.py
def outer
  Fiber.new do
    set_trace_func nil
    puts "body"
  end.resume
  puts "outer goes on"
end
OBSERVER = proc { |event, file, _line, name|
  next unless file == __FILE__
  case event
  when "class", "end", "raise" then puts event
  when "c-call", "c-return" then puts "#{event} #{name}" if name == :each || name == :fetch
  when "call", "return" then puts "#{event} #{name}" if name == :outer
  end
}
set_trace_func OBSERVER
outer
set_trace_func nil
