# Entry, exit and raise events when a lambda is suspended with its fiber and resumed.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func Fiber
# generator: tracing/_generators/leave.py
def outer
  job = lambda do
    Fiber.yield
    puts "resumed"
  end
  job.call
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
