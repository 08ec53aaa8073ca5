# Entry, exit and raise events, with those of blocks, when initialize under new is suspended with its fiber and resumed.
# rules: tracepoint.balanced
# requires: TracePoint Fiber
# generator: tracing/_generators/leave.py
class Box
  def initialize
    Fiber.yield
    puts "resumed"
  end
end
def outer
  Box.new
  puts "outer goes on"
end
trace = TracePoint.new do |tp|
  next unless tp.path == __FILE__
  name = tp.method_id
  case tp.event
  when :class, :end, :raise then puts tp.event
  when :c_call, :c_return then puts "#{tp.event} #{name}" if name == :each || name == :fetch
  when :call, :return, :b_call, :b_return then puts "#{tp.event} #{name}" if %i[outer initialize].include?(name)
  end
end
trace.enable
fiber = Fiber.new do
  outer
end
fiber.resume
puts "suspended"
fiber.resume
trace.disable
