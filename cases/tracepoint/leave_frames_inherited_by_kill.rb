# Entry, exit and raise events, with those of blocks, when an inherited hook is left by the death of its thread.
# rules: tracepoint.balanced
# requires: TracePoint Thread
# generator: tracing/_generators/leave.py
class Box
  def self.inherited(subclass)
    Thread.current.kill
    puts "never"
  end
end
trace = TracePoint.new do |tp|
  next unless tp.path == __FILE__
  name = tp.method_id
  case tp.event
  when :class, :end, :raise then puts tp.event
  when :c_call, :c_return then puts "#{tp.event} #{name}" if name == :each || name == :fetch
  when :call, :return, :b_call, :b_return then puts "#{tp.event} #{name}" if name == :inherited
  end
end
trace.enable
Thread.new do
  class Crate < Box
    puts "class body"
  end
end.join
trace.disable
