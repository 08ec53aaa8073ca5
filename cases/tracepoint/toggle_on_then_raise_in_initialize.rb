# Tracing that starts inside initialize under new reports the running frames as they unwind.
# rules: tracepoint.running-frames
# requires: TracePoint
# generator: tracing/_generators/toggle.py
class Box
  def initialize
    OBSERVER.enable
    raise IndexError
  end
end
def outer
  Box.new
  puts "outer goes on"
end
OBSERVER = TracePoint.new do |tp|
  next unless tp.path == __FILE__
  name = tp.method_id
  case tp.event
  when :class, :end, :raise then puts tp.event
  when :c_call, :c_return then puts "#{tp.event} #{name}" if name == :each || name == :fetch
  when :call, :return, :b_call, :b_return then puts "#{tp.event} #{name}" if %i[outer initialize].include?(name)
  end
end
begin
  outer
rescue IndexError
  puts "rescued"
end
OBSERVER.disable
