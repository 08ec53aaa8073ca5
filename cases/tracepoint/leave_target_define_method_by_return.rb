# Events aimed at the method inner when a method made from a block is left by return.
# rules: tracepoint.target tracepoint.balanced
# requires: TracePoint
# generator: tracing/_generators/leave.py
Object.define_method(:inner) do
  return :value
  puts "never"
end
def outer
  inner
  puts "outer goes on"
end
trace = TracePoint.new(:call, :return, :b_call, :b_return) do |tp|
  puts "#{tp.event} #{tp.method_id}"
end
trace.enable(target: method(:inner))
outer
trace.disable
