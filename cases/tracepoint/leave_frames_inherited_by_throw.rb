# Entry, exit and raise events, with those of blocks, when an inherited hook is left by throw, through ensure.
# rules: tracepoint.balanced
# requires: TracePoint catch
# generator: tracing/_generators/leave.py
class Box
  def self.inherited(subclass)
    begin
      throw :out
    ensure
      puts "ensure"
    end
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
catch(:out) do
  class Crate < Box
    puts "class body"
  end
end
trace.disable
