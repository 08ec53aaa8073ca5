# An installed tracer survives a collection with no other reference to it.
# rules: tracing.kept-alive
# requires: set_trace_func
def work; end
def install
  label = "kept" * 2
  set_trace_func proc { |event, _file, _line, name| puts "#{label} #{event}" if name == :work }
  nil
end
install
GC.start
work
set_trace_func nil
