# A SystemStackError, and then one of a subclass, leaves a block, a builtin and a method.
# rules: tracing.silent-overflow
# requires: TracePoint
def outer(kind)
  [1].each { raise kind }
end
[SystemStackError, Class.new(SystemStackError)].each do |kind|
  seen = []
  trace = TracePoint.new(:return, :b_return, :c_return) do |point|
    seen << point.event if %i[outer each].include?(point.method_id)
  end
  trace.enable
  begin
    outer(kind)
  rescue kind
    trace.disable
  end
  p seen
end
