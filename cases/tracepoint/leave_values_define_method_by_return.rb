# The value of each exit when a method made from a block is left by return.
# rules: tracepoint.unwinding-value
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
trace = TracePoint.new(:a_return) do |tp|
  p [tp.event, tp.method_id, tp.return_value] if %i[outer inner each].include?(tp.method_id)
end
trace.enable
outer
trace.disable
