# The tracer stays after the thread that set it has ended.
# rules: tracing.vm-wide
# requires: set_trace_func Thread
def work; end
Thread.new do
  set_trace_func proc { |event, _file, _line, name|
    puts event if %w[call return].include?(event) && name == :work
  }
end.join
work
set_trace_func nil
