# Only a Proc will do: false, a Method and an object with call and to_proc are refused.
# rules: tracing.set-trace-func
# requires: set_trace_func
callable = Object.new
def callable.call(*) = nil
def callable.to_proc = proc {}
[false, method(:puts), callable].each do |tracer|
  begin
    set_trace_func tracer
  rescue TypeError => e
    p e.class
  end
end
