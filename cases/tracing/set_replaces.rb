# A second tracer replaces the first.
# rules: tracing.set-replaces
# requires: set_trace_func
def work; end
set_trace_func proc { |event, _file, _line, name| puts "old #{event}" if name == :work }
set_trace_func proc { |event, _file, _line, name| puts "new #{event}" if name == :work }
work
set_trace_func nil
