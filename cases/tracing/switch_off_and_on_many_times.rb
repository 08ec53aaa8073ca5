# Only the calls made while the tracer is on are reported.
# rules: tracing.switch-off tracing.switch-on
# requires: set_trace_func
def work(n); end
tracer = proc { |event, _file, _line, name, binding|
  p binding.local_variable_get(:n) if name == :work && event == "call"
}
6.times do |n|
  set_trace_func(n.odd? ? tracer : nil)
  work(n)
end
set_trace_func nil
