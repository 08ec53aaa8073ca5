# An instance of a subclass of Proc is accepted, and its body runs without a call to call.
# rules: tracing.set-trace-func
# requires: set_trace_func
class Tracer < Proc
  def call(*) = puts("overridden")
end
def work; end
set_trace_func(Tracer.new { |event, _file, _line, name| puts event if name == :work })
work
set_trace_func nil
