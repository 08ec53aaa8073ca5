# Entry, exit and raise events, with those of blocks, when a class body inside a module body is suspended with its fiber and resumed.
# rules: tracepoint.balanced
# requires: TracePoint Fiber
# generator: tracing/_generators/leave.py
trace = TracePoint.new do |tp|
  next unless tp.path == __FILE__
  name = tp.method_id
  case tp.event
  when :class, :end, :raise then puts tp.event
  when :c_call, :c_return then puts "#{tp.event} #{name}" if name == :each || name == :fetch
  end
end
trace.enable
fiber = Fiber.new do
  module Outer
    class Inner
      Fiber.yield
      puts "resumed"
    end
    puts "module goes on"
  end
end
fiber.resume
puts "suspended"
fiber.resume
trace.disable
