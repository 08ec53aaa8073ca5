# Entry, exit and raise events, with those of blocks, when a method reached by super rescues its own exception.
# rules: tracepoint.balanced
# requires: TracePoint
# generator: tracing/_generators/leave.py
class Box
  def inner
    begin
      raise IndexError
    rescue IndexError
      puts "rescued"
    end
  end
end
class Crate < Box
  def inner
    super
    puts "override goes on"
  end
end
def outer
  Crate.new.inner
  puts "outer goes on"
end
trace = TracePoint.new do |tp|
  next unless tp.path == __FILE__
  name = tp.method_id
  case tp.event
  when :class, :end, :raise then puts tp.event
  when :c_call, :c_return then puts "#{tp.event} #{name}" if name == :each || name == :fetch
  when :call, :return, :b_call, :b_return then puts "#{tp.event} #{name}" if %i[outer inner].include?(name)
  end
end
trace.enable
outer
trace.disable
