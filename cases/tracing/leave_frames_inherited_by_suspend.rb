# Entry, exit and raise events when an inherited hook is suspended with its fiber and resumed.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func Fiber
# generator: tracing/_generators/leave.py
class Box
  def self.inherited(subclass)
    Fiber.yield
    puts "resumed"
  end
end
set_trace_func proc { |event, file, _line, name|
  next unless file == __FILE__
  case event
  when "class", "end", "raise" then puts event
  when "c-call", "c-return" then puts "#{event} #{name}" if name == :each || name == :fetch
  when "call", "return" then puts "#{event} #{name}" if name == :inherited
  end
}
fiber = Fiber.new do
  class Crate < Box
    puts "class body"
  end
end
fiber.resume
puts "suspended"
fiber.resume
set_trace_func nil
