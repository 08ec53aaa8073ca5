# Entry, exit and raise events, with those of blocks, when a class body inside a module body is left by throw, through ensure.
# rules: tracepoint.balanced
# requires: TracePoint catch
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
catch(:out) do
  module Outer
    class Inner
      begin
        throw :out
      ensure
        puts "ensure"
      end
    end
    puts "module goes on"
  end
end
trace.disable
