# Entry, exit and raise events when a while loop is suspended with its fiber and resumed.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func Fiber
# generator: tracing/_generators/leave.py
def outer
  n = 0
  while n < 1
    n += 1
    Fiber.yield
    puts "resumed"
  end
  puts "outer goes on"
end
set_trace_func proc { |event, file, _line, name|
  next unless file == __FILE__
  case event
  when "class", "end", "raise" then puts event
  when "c-call", "c-return" then puts "#{event} #{name}" if name == :each || name == :fetch
  when "call", "return" then puts "#{event} #{name}" if name == :outer
  end
}
fiber = Fiber.new do
  outer
end
fiber.resume
puts "suspended"
fiber.resume
set_trace_func nil
