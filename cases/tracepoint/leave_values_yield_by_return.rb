# The value of each exit when a block that a Ruby method yields to is left by return.
# rules: tracepoint.unwinding-value
# requires: TracePoint
# generator: tracing/_generators/leave.py
def inner
  yield
  puts "inner goes on"
end
def outer
  inner do
    return :value
    puts "never"
  end
  puts "outer goes on"
end
trace = TracePoint.new(:a_return) do |tp|
  p [tp.event, tp.method_id, tp.return_value] if %i[outer inner each].include?(tp.method_id)
end
trace.enable
outer
trace.disable
