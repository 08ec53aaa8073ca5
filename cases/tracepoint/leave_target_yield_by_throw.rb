# Events aimed at the method outer when a block that a Ruby method yields to is left by throw, through ensure.
# rules: tracepoint.target tracepoint.balanced
# requires: TracePoint catch
# generator: tracing/_generators/leave.py
def inner
  yield
  puts "inner goes on"
end
def outer
  inner do
    begin
      throw :out
    ensure
      puts "ensure"
    end
  end
  puts "outer goes on"
end
trace = TracePoint.new(:call, :return, :b_call, :b_return) do |tp|
  puts "#{tp.event} #{tp.method_id}"
end
trace.enable(target: method(:outer))
catch(:out) do
  outer
end
trace.disable
