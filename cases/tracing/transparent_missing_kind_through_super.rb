# A call that reaches method_missing inside the tracer does not change the error that the traced method_missing passes on.
# rules: tracing.transparent
# requires: set_trace_func
class Proxy
  def method_missing(name)
    super unless name == :handled
  end

  def run
    missing_name
  end
end
proxy = Proxy.new
set_trace_func proc { proxy.handled }
begin
  proxy.run
rescue NameError => error
  set_trace_func nil
  p error.class
end
