# The value of each exit when a block under instance_eval is left by next.
# rules: tracepoint.unwinding-value
# requires: TracePoint
# generator: tracing/_generators/leave.py
def outer
  Object.new.instance_eval do
    next :value
    puts "never"
  end
  puts "outer goes on"
end
trace = TracePoint.new(:a_return) do |tp|
  p [tp.event, tp.method_id, tp.return_value] if %i[outer each].include?(tp.method_id)
end
trace.enable
outer
trace.disable
