# Both names survive unwinding, in Ruby and native frames.
# rules: tracepoint.method-names
# requires: TracePoint
class Array
  alias walk each
end
def original = [1].walk { raise "stop" }
alias nickname original
trace = TracePoint.new(:return, :c_return) do |tp|
  p [tp.event, tp.method_id, tp.callee_id] if %i[original each].include?(tp.method_id)
end
trace.enable { nickname rescue nil }
