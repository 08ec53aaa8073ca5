# set_trace_func is private on objects and public on Kernel.
# rules: tracing.set-trace-func
# requires: set_trace_func Thread#set_trace_func
def work; end
p Kernel.private_method_defined?(:set_trace_func)
begin
  Object.new.set_trace_func(nil)
rescue NoMethodError => e
  p e.class
end
Kernel.set_trace_func proc { |event, _file, _line, name| puts event if name == :work }
work
Kernel.set_trace_func nil
