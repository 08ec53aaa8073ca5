# Events aimed at the method inner when a method made from a block is left by throw, through ensure.
# rules: tracepoint.target tracepoint.balanced
# requires: TracePoint catch
# generator: tracing/_generators/leave.py
Object.define_method(:inner) do
  begin
    throw :out
  ensure
    puts "ensure"
  end
end
def outer
  inner
  puts "outer goes on"
end
trace = TracePoint.new(:call, :return, :b_call, :b_return) do |tp|
  puts "#{tp.event} #{tp.method_id}"
end
trace.enable(target: method(:inner))
catch(:out) do
  outer
end
trace.disable
